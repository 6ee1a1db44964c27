// The built page on a plain static host, under a sub-path, and the steps that tests share.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const SUB_PATH = "/some/where/";

export { expect };

/** Serves a folder on a loopback port of its own for as long as `use` takes. */
export async function serve(folder, path, headers, use, onsent = () => {}) {
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    response.on("finish", () => onsent(request.url, response.statusCode));
    if (!request.url.startsWith(path)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    response.setHeaders(new Map(Object.entries(headers)));
    return files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  await use(`http://127.0.0.1:${server.address().port}${path}`);
  server.closeAllConnections();
  server.close();
}

export const test = base.extend({
  site: [({ browserName: _ }, use) => serve(`${ROOT}dist`, SUB_PATH, {}, use), { scope: "worker" }],
  baseURL: ({ site }, use) => use(site),
  origins: ({ site }, use) => use([site]),

  // Every test fails on a script error, a breach of the page's policy or a request to elsewhere.
  page: async ({ page, origins }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    page.on("request", (request) => {
      const allowed = ["blob:", "data:", ...origins];
      if (!allowed.some((start) => request.url().startsWith(start))) faults.push(request.url());
    });
    // The opening picture has the page's own classes, so a test waits until it has gone.
    for (const step of ["goto", "reload"]) {
      const take = page[step].bind(page);
      page[step] = async (...details) => {
        const response = await take(...details);
        await page.locator("#opening").waitFor({ state: "detached" });
        return response;
      };
    }
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** The one that `scripts/test` has built, unless an installed one is under test. */
export const COMMAND =
  process.env.GROUPSCOPE ?? `${process.env.CARGO_TARGET_DIR ?? `${ROOT}target`}/debug/groupscope`;

/** Runs the command line, and returns what it printed. */
export function groupscope(args, input) {
  return execFileSync(COMMAND, args, { cwd: ROOT, input, encoding: "utf8", maxBuffer: Infinity });
}

const SCALE_OUT = readFileSync(`${ROOT}static/scenarios/scale-out-then-crash.yaml`, "utf8");

/** Opens the page through a link to the scenario given as YAML. */
export async function open(page, yaml = SCALE_OUT) {
  const fragment = new URL(groupscope(["link", "-"], yaml)).hash;
  await page.goto(`./${fragment}`);
  await expect(page.locator(".panel canvas").first()).toBeVisible();
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const panel = (page, name) => page.getByRole("region", { name, exact: true });
export const playhead = (page) => page.getByRole("slider", { name: "Playhead" });
export const events = (page) => page.getByRole("list", { name: "Events" }).getByRole("listitem");
export const consumer = (page, name) =>
  page
    .getByRole("list", { name: "Consumers" })
    .getByRole("listitem")
    .filter({ has: page.getByText(name, { exact: true }) });

/** The exact figures that head a panel, by their names in JSON. */
export function figures(page, name) {
  return panel(page, name)
    .locator("[data-figure]")
    .evaluateAll((items) =>
      Object.fromEntries(
        items.map((item) => [item.dataset.figure, Number(item.querySelector("data").value)]),
      ),
    );
}

/** What each panel's canvas shows. */
export function pictures(page) {
  return page.locator(".panel canvas").evaluateAll((all) => all.map((it) => it.toDataURL()));
}

/** Clicks the scrubber at a moment of the run. */
export async function seek(page, seconds) {
  const { width, height } = await playhead(page).boundingBox();
  const durationMs = Number(await playhead(page).getAttribute("aria-valuemax"));
  await playhead(page).click({
    position: { x: (width * seconds * 1000) / durationMs, y: height / 2 },
  });
}

/** Fills in the open form by its labels, on whichever tab they are, and submits it. */
export async function submit(page, values = {}) {
  const dialog = page.getByRole("dialog");
  await dialog.waitFor();
  for (const [label, value] of Object.entries(values)) {
    const field = dialog.getByLabel(label, { exact: true });
    for (const tab of await dialog.locator(".tabs button").all()) {
      if (!(await field.isVisible())) await tab.click();
    }
    const isSelect = await field.evaluate((element) => element.tagName === "SELECT");
    await (isSelect ? field.selectOption(value) : field.fill(value));
  }
  await dialog.locator("button.primary").click();
}

/** From the next load on, the browser's storage refuses every write. */
export async function fillStorage(page) {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
}

/** Drops files, given as their texts by name, on an element. */
export async function drop(page, selector, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const load = new DataTransfer();
    for (const [name, text] of Object.entries(files)) load.items.add(new File([text], name));
    return load;
  }, files);
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

/** Axe finds no fault in the page, or in the part of it that is given. */
export async function expectAccessible(page, selector = "html") {
  await arrived(page);
  // Preloading would fetch the style sheets again, which an embedding page's policy forbids.
  const axe = new AxeBuilder({ page }).options({ preload: false }).include(selector);
  expect((await axe.analyze()).violations).toEqual([]);
}

/** Waits for the parts that are being fetched, before a step that does not wait by itself. */
export const arrived = (page) => expect(page.locator(".awaited")).toHaveCount(0);
