import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  button,
  expect,
  expectAccessible,
  groupscope,
  open,
  playhead,
  serve,
  test as base,
} from "./fixtures.js";

const LINKED = "{topics: [{name: linked, partitions: 2}], consumers: 2}";

const test = base.extend({
  // A real MkDocs site on another origin, under the policy that docs/embedding.md gives.
  docs: [
    async ({ site }, use) => {
      const folder = mkdtempSync(join(tmpdir(), "groupscope-docs-"));
      cpSync(new URL("mkdocs", import.meta.url), folder, { recursive: true });
      const index = join(folder, "docs/index.md");
      const link = groupscope(["link", "-"], LINKED).trim();
      writeFileSync(
        index,
        readFileSync(index, "utf8").replace("@SITE@", site).replace("@LINK@", link),
      );
      execFileSync("mkdocs", ["build", "--quiet"], { cwd: folder });
      const { origin } = new URL(site);
      const policy = `default-src 'none'; script-src 'self' ${origin}; frame-src ${origin}; connect-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:`;
      await serve(join(folder, "site"), "/", { "Content-Security-Policy": policy }, use);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  origins: ({ site, docs }, use) => use([site, docs]),
});

async function embed(page, id) {
  await page
    .locator(`#${id}`)
    .evaluate((element) => element.scrollIntoView({ behavior: "instant" }));
  const frame = page.frameLocator(`#${id} iframe`);
  await expect(frame.locator(".panel canvas").first()).toBeVisible();
  return frame;
}

test("five embeds load as they come into view, and size themselves", async ({ page, docs }) => {
  await page.goto(docs);
  await embed(page, "inline");
  await expect(page.locator("#chinese iframe")).toHaveCount(0);
  for (const [id, topic] of [
    ["inline", "inline"],
    ["file", "from-a-file"],
    ["link", "linked"],
  ]) {
    await expect(button(await embed(page, id), `Expand ${topic}`)).toBeVisible();
  }
  await expect((await embed(page, "lesson")).locator(".lesson")).toBeVisible();
  await expect((await embed(page, "chinese")).locator("html")).toHaveAttribute("lang", "zh-Hant");
  for (const id of ["inline", "file", "link", "lesson", "chinese"]) {
    const spare = (html) => html.clientHeight - html.ownerDocument.body.offsetHeight;
    const html = (await embed(page, id)).locator("html");
    await expect.poll(() => html.evaluate(spare), id).toBe(0);
  }
});

test("an embed is played with, and opens in the full page", async ({ page, docs, context }) => {
  await page.goto(docs);
  const frame = await embed(page, "inline");
  for (const name of ["Add consumer", "Kill c1", "Expand inline"])
    await button(frame, name).click();
  const opened = context.waitForEvent("page");
  await frame.getByRole("link", { name: "Open in Groupscope" }).click();
  const events = (await opened).getByRole("list", { name: "Events" }).getByRole("listitem");
  await expect(events).toHaveText([/add c3/, /kill c1/, /expand inline to 6/]);
});

test("the wheel scrolls the page, and playback pauses off screen", async ({ page, docs }) => {
  await page.goto(docs);
  const frame = await embed(page, "inline");
  await button(frame, "Play").click();
  await playhead(frame).hover();
  await page.mouse.wheel(0, 2000);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(1000);
  await expect(button(frame, "Play")).toBeAttached();
  await expect(button(frame, "Fit")).toBeDisabled();
});

test("an embed follows its attributes, and ignores other windows", async ({ page, docs }) => {
  await page.goto(docs);
  const [other, frame] = [await embed(page, "inline"), await embed(page, "file")];
  await expect(frame.locator("html")).toHaveAttribute("data-theme", "dark");
  await other.locator("html").evaluate(() => {
    const text = "groupscope:text:{topics: [{name: stranger, partitions: 1}], consumers: 1}";
    for (const sibling of [
      window,
      ...Array.from({ length: parent.length }, (_, at) => parent[at]),
    ]) {
      sibling.postMessage(text, "*");
    }
  });
  await page.locator("#file").evaluate((element) => element.setAttribute("theme", "light"));
  await expect(frame.locator("html")).toHaveAttribute("data-theme", "light");
  await expect(button(frame, "Expand from-a-file")).toBeVisible();
  await expect(button(other, "Expand inline")).toBeAttached();
});

/** Puts one more embed at the top of the docs page, and gives its frame. */
async function written(page, html) {
  await page.evaluate((it) => document.body.insertAdjacentHTML("afterbegin", it), html);
  return page.locator("group-scope").first().frameLocator("iframe");
}

test("an embed says why it has no scenario, and tries a file again", async ({ page, docs }) => {
  await page.goto(docs);
  const linked = await written(page, `<group-scope link="#t=30s"></group-scope>`);
  await expect(linked.getByRole("heading")).toHaveText("This scenario cannot be opened");

  // A failed request would also reach the console, which the fixture takes for a fault.
  await page.evaluate(() => {
    const real = fetch;
    window.fetch = () => {
      window.fetch = real;
      return Promise.reject(new TypeError("Failed to fetch"));
    };
  });
  const file = await written(page, `<group-scope src="crash.yaml"></group-scope>`);
  await expect(file.getByRole("alert")).toContainText("crash.yaml could not be fetched");
  await button(file, "Try again").click();
  await expect(button(file, "Expand from-a-file")).toBeVisible();
});

test("any consumer and any topic of a large scenario can be acted on", async ({ page, docs }) => {
  await page.goto(docs);
  const topics = [..."abcd"].map((name) => `\n      - {name: ${name}, partitions: 4}`).join("");
  const frame = await written(
    page,
    `<group-scope>consumers: 12\n    topics:${topics}</group-scope>`,
  );
  await frame.getByLabel("Topic to expand").selectOption({ label: "d" });
  await button(frame, "Expand d").click();
  await frame.getByLabel("Consumer to act on").selectOption({ label: "c12" });
  await button(frame, "Kill c12").click();
  await expect(button(frame, "Start c12")).toBeVisible();
  await expect(frame.locator(".chip")).toHaveText([/d → 6/, /c12/]);
});

for (const width of [700, 360]) {
  test(`a plain frame's page is whole and accessible at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.goto("./?embed");
    await expect(button(page, "Add consumer")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectAccessible(page);
  });
}

test("the dialog previews the embed and gives its snippet", async ({ page, site }) => {
  await open(page, LINKED);
  await button(page, "Embed").click();
  const snippet = await page.getByRole("dialog").getByRole("textbox").first().inputValue();
  expect(snippet).toContain(`<script src="${site}embed.js"`);
  expect(snippet).toContain(new URL(page.url()).hash.replaceAll("&", "&amp;"));
  await expect(button(page.frameLocator("group-scope iframe"), "Expand linked")).toBeVisible();
});
