// Links and storage as version 1 left them. The files are never edited.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const fixture = (name) =>
  readFileSync(new URL(`../data/version-1/${name}`, import.meta.url), "utf8");
const parameters = (link) => Object.fromEntries(new URLSearchParams(link.split("#")[1]));
const [preferring, ...links] = fixture("links.txt").trim().split("\n").reverse();

async function expectDarkAndTraditional(page) {
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
}

for (const link of links) {
  const view = parameters(link);
  delete view.s;
  test(`a link keeps ${new URLSearchParams(view)}`, async ({ page }) => {
    // The page writes the address anew from what it shows, and so drops what it did not take in.
    await page.goto(`./${link}&unknown=1`);
    await expect(page).not.toHaveURL(/unknown=/);
    expect(parameters(page.url())).toMatchObject(view);
  });
}

test("a link chooses the layout, the theme and the language", async ({ page }) => {
  await page.goto(`./${preferring}`);
  await expect(page.locator(".compact .panel")).toHaveCount(3);
  await expectDarkAndTraditional(page);
});

test("saved choices still hold", async ({ page }) => {
  await page.addInitScript(
    (saved) => Object.assign(localStorage, saved),
    JSON.parse(fixture("storage.json")),
  );
  await page.goto("./");
  await expectDarkAndTraditional(page);
});
