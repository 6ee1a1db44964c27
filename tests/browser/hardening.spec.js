import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  arrived,
  button,
  events,
  expect,
  fillStorage,
  groupscope,
  open,
  test,
} from "./fixtures.js";

const SMALL =
  "{duration: 2m, topics: [{name: t, partitions: 2}], consumers: 2, events: [{at: 40s, kill: c1}]}";

async function saved(page, control) {
  const started = page.waitForEvent("download");
  await control.click();
  return readFileSync(await (await started).path(), "utf8");
}

test("markup, quotes, formulas and control characters stay text everywhere", async ({ page }) => {
  test.slow();
  const name = (kind) => `=${kind}|"'><img src=x><script>x</script>{ $y }\u0007\u001b[31m`;
  await open(
    page,
    JSON.stringify({
      title: name("title"),
      topics: [{ name: "t", partitions: 2, rate: 10 }],
      consumer: { config: { "group.id": name("group") } },
      consumers: [name("consumer"), "c2"],
      events: [{ at: "30s", kill: name("consumer") }],
      compare: [{ name: name("variant") }, { name: "plain" }],
    }),
  );
  const intruders = page.locator("#page img, #page script:not([src='embed.js'])");
  await expect(events(page)).toContainText(["<img src=x><script>x</script>{ $y }"]);
  await page.keyboard.press("n");
  await page.keyboard.press("t");
  await arrived(page);
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await arrived(page);
    await expect(intruders).toHaveCount(0);
  }

  await button(page, "Export").click();
  const svg = await saved(page, button(page, "Save SVG"));
  const parsed = await page.evaluate((svg) => {
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [
      picture.querySelectorAll("parsererror, img, script").length,
      picture.documentElement.textContent,
    ];
  }, svg);
  expect(parsed).toEqual([0, expect.stringContaining("<img src=x>")]);
  const markdown = await saved(page, button(page, "Save Markdown"));
  expect(markdown).not.toMatch(/(?<!\\)<(img|script)/);
  // Four bars in each row of the table, and none in the sentences around it.
  for (const line of markdown.split("\n")) {
    expect(line.match(/(?<!\\)\|/g)?.length ?? 0).toBe(line.startsWith("|") ? 4 : 0);
  }
  const csv = await saved(page, button(page, "Save CSV"));
  expect(csv).toContain("variant|");
  expect(csv).not.toMatch(/(^|,)"?=/m);
  for (const text of [svg, markdown, csv]) expect(text).not.toContain("\u001b");

  await page.keyboard.press("Escape");
  await button(page, "Embed").click();
  await arrived(page);
  for (const snippet of await page.getByRole("dialog").getByRole("textbox").all()) {
    expect(await snippet.inputValue()).not.toContain("img");
  }
  await expect(intruders).toHaveCount(0);
});

test("full storage breaks nothing", async ({ page }) => {
  await fillStorage(page);
  await open(page, SMALL);
  await button(page, "Dark theme").click();
  await page.getByLabel("Language").selectOption("简体中文");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
});

// On a page of its own, since the usual one fails a test at any script error.
test("after a trap, the page says so and offers the edited scenario", async ({ context }) => {
  const page = await context.newPage();
  await open(page, SMALL);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.beginPath = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await button(page, "Add consumer").click();
  await expect(page.getByRole("alert")).toContainText("Groupscope has stopped");
  expect(await saved(page, page.getByRole("link", { name: "Download the scenario" }))).toContain(
    "add: c3",
  );
});

test("if the worker fails, the page says so and offers the scenario", async ({ page, context }) => {
  test.slow();
  await context.route("**/worker.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "onmessage = () => postMessage(null);" }),
  );
  const file = new URL("../../static/scenarios/deploy-1000x10000.yaml", import.meta.url);
  await page.goto(`./${new URL(groupscope(["link", fileURLToPath(file)])).hash}`);
  await expect(page.getByRole("alert")).toContainText("stopped unexpectedly", { timeout: 90_000 });
  expect(await saved(page, button(page, "Download the scenario"))).toContain("consumers: 1000");
});

test("a thousand edits do not grow memory", async ({ page, context }) => {
  test.setTimeout(10 * 60_000);
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const made = await instantiate(...args);
      window.pageMemory ??= made.instance.exports.memory;
      return made;
    };
  });
  await open(page, SMALL);
  const devtools = await context.newCDPSession(page);
  const useAfter = async (edits) => {
    await page.evaluate(async (edits) => {
      const line = () => document.querySelector(".events time").textContent;
      for (let edit = 0; edit < edits; edit++) {
        const [before, key] = [line(), edit % 2 ? "ArrowLeft" : "ArrowRight"];
        const press = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
        document.querySelector(".chip button").dispatchEvent(press);
        do await new Promise((resume) => setTimeout(resume));
        while (line() === before);
      }
    }, edits);
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(() => window.pageMemory.buffer.byteLength);
    return { nodes, jsEventListeners, usedSize, wasm };
  };
  // By then the undo history is full.
  const [early, late] = [await useAfter(520), await useAfter(480)];
  expect(late.wasm - early.wasm).toBeLessThanOrEqual(256 * 1024);
  expect(late.usedSize - early.usedSize).toBeLessThan(2_000_000);
  expect(late.nodes - early.nodes).toBeLessThan(100);
  expect(late.jsEventListeners - early.jsEventListeners).toBeLessThan(20);
});
