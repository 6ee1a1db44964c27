// What is fetched when, and what stands in for the page meanwhile.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { ROOT, button, expect, groupscope, serve, test } from "./fixtures.js";

const MODULE = /page_bg\.wasm$/;
const ON_DEMAND = /(split|chunk)_\w+\.wasm$/;

/** A page without the usual checks, whose module is held back until the result is called. */
async function held(context, address) {
  const page = await context.newPage();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(MODULE, (route) => released.then(() => route.continue()));
  await page.goto(address, { waitUntil: "commit" });
  await expect(page.getByRole("status")).toHaveText("Loading…");
  return [page, release];
}

const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    all.flatMap((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return [left, top, right, bottom];
    }),
  );

for (const [width, height] of [
  [1366, 680],
  [1440, 900],
  [1920, 1000],
  [1024, 768],
  [390, 844],
  [375, 667],
]) {
  test(`the opening picture stays put at ${width}x${height}`, async ({ browser, site }) => {
    const [page, release] = await held(
      await browser.newContext({ viewport: { width, height } }),
      site,
    );
    await expect(page.locator("#opening .panel rect:visible").first()).toBeVisible();
    const parts = ":is(.sentence, .answer-chart, .panel)";
    const words = (root) => page.locator(`${root} :is(.answer, .panel-head)`).allTextContents();
    const [before, wordsBefore] = [await boxes(page, `#opening ${parts}`), await words("#opening")];
    release();
    await expect(page.locator("#opening")).toHaveCount(0);
    await expect(page.locator(".panel canvas")).toHaveCount(2);
    const squeezed = (texts) => texts.map((text) => text.replace(/\s/g, ""));
    expect(squeezed(await words("#page"))).toEqual(squeezed(wordsBefore));
    const after = await boxes(page, `#page ${parts}`);
    const shiftsPx = after.map((edge, place) => Math.round(Math.abs(edge - before[place])));
    expect(Math.max(...shiftsPx), shiftsPx.join()).toBeLessThanOrEqual(4);
    await page.context().close();
  });
}

test("the opening picture needs under 60 kB", () => {
  const html = readFileSync(`${ROOT}dist/index.html`, "utf8");
  const needed = [...html.matchAll(/"([^"]+\.css|opening\.js)"/g)].map((match) => match[1]);
  const sizes = ["index.html", ...needed].map(
    (it) => gzipSync(readFileSync(`${ROOT}dist/${it}`)).length,
  );
  expect(needed.length).toBeGreaterThan(1);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(60_000);
});

test("a link, a lesson, an embed and a reader of Chinese get no picture", async ({
  context,
  site,
}) => {
  const link = new URL(
    groupscope(["link", "-"], "{topics: [{name: t, partitions: 2}], consumers: 1}"),
  ).hash;
  for (const rest of [link, "#lesson=join", "?embed", "?embed=text", "?lang=zh-Hans"]) {
    const [page] = await held(context, site + rest);
    await expect(page.locator(".panel")).toHaveCount(0);
    await page.close();
  }
});

test("the first acts need no more code", async ({ context, site }) => {
  const page = await context.newPage();
  await page.route(ON_DEMAND, (route) => route.abort());
  await page.goto(site);
  for (const name of ["Add consumer", "Kill c1", "Expand orders", "Undo"])
    await button(page, name).click();
  await expect(page.locator(".events li")).toHaveCount(3);
  await expect(page.locator(".why")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("keys wait for a dialog that is on its way, and Escape gives it up", async ({ page }) => {
  await page.route(ON_DEMAND, () => {});
  await page.goto("./");
  await button(page, "Paste your group").click();
  await expect(page.locator(".awaited")).toBeVisible();
  await page.keyboard.press("g");
  await page.keyboard.press("Escape");
  await expect(page.locator(".awaited")).toHaveCount(0);
  await expect(page.locator(".panel canvas")).toHaveCount(2);
});

test("a trap before the first timeline is not hidden by the picture", async ({ context, site }) => {
  const page = await context.newPage();
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "languages", {
      get() {
        // Only the opening script is a classic one.
        if (document.currentScript) return ["en"];
        throw new WebAssembly.RuntimeError("unreachable");
      },
    });
  });
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("Groupscope has stopped");
  await expect(page.locator("#opening")).toHaveCount(0);
});

test("the importer comes when it is opened", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => /\.wasm$/.test(request.url()) && fetched.push(request.url()));
  await page.goto("./");
  expect(fetched).toEqual([expect.stringMatching(MODULE)]);
  const module = await (await fetch(fetched[0])).text();
  // One word each of the importer, the log reader, and the messages of advice.
  for (const word of ["spring.kafka", "Preparing to rebalance", "advice-pitch ="]) {
    expect(module.includes(word), word).toBe(false);
  }
  await button(page, "Paste your group").click();
  await expect(page.getByRole("dialog").getByRole("textbox").first()).toBeFocused();
  const importer = fetched.find((it) => it.endsWith("split_importer.wasm"));
  expect((await (await fetch(importer)).text()).includes("spring.kafka")).toBe(true);
});

test("a part that cannot be fetched says so, and can be tried again", async ({ context, site }) => {
  const page = await context.newPage();
  await page.goto(site);
  await page.route(ON_DEMAND, (route) => route.abort());
  await button(page, "Export").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("could not be loaded");
  await page.keyboard.press("Escape");
  await button(page, "Add consumer").click();
  await expect(page.locator(".events li")).toHaveCount(2);
  await page.getByRole("tab", { name: "Advice" }).click();
  await expect(page.getByRole("tabpanel").getByRole("alert")).toContainText("could not be loaded");
  await page.unroute(ON_DEMAND);
  await button(page, "Try again").click();
  await expect(page.getByRole("tabpanel").getByRole("switch")).toBeVisible();
});

test("five embeds in view at once download the module once", async ({ context }, info) => {
  const statuses = [];
  const onsent = (path, status) => MODULE.test(path) && statuses.push(status);
  const visit = async (docs) => {
    const page = await context.newPage();
    await page.goto(docs);
    for (const place of [0, 1, 2, 3, 4]) {
      const frame = page.locator("iframe").nth(place).contentFrame();
      await expect(frame.locator(".panel canvas").first()).toBeAttached();
    }
  };
  const embed = (site) => {
    const embeds = '<group-scope style="width: 19%"></group-scope>'.repeat(5);
    const html = `<script src="${site}embed.js"></script><div style="display: flex">${embeds}</div>`;
    writeFileSync(info.outputPath("index.html"), html);
    return serve(info.outputDir, "/", {}, visit);
  };
  await serve(`${ROOT}dist`, "/", {}, embed, onsent);
  expect(statuses.filter((status) => status === 200)).toHaveLength(1);
});

test("if the module does not arrive, the picture stays and says so", async ({ context, site }) => {
  const page = await context.newPage();
  await page.route(MODULE, (route) => route.abort());
  await page.goto(site);
  await expect(page.getByRole("status")).toContainText("could not start. Reload");
  await expect(page.locator("#opening .panel")).toHaveCount(2);
});
