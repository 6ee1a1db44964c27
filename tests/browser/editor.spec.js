import { readFile } from "node:fs/promises";
import {
  button,
  consumer,
  events,
  drop,
  expect,
  expectAccessible,
  open,
  panel,
  pictures,
  test,
} from "./fixtures.js";

const SMALL = `# Mine.
title: Two readers
duration: 1m
topics: [{name: orders, partitions: 4, rate: 10}]
consumers: 2
`;

const source = (page) => page.getByRole("textbox", { name: "Scenario as YAML" });
const verdict = (page) => page.locator("#editor-verdict");

async function edit(page) {
  await open(page);
  await page.getByRole("button", { name: /^YAML/ }).click();
}

const dropFile = (page, text) => drop(page, ".stage", { "mine.yaml": text });

test("the text and the page follow each other", async ({ page }) => {
  await edit(page);
  await source(page).fill(SMALL);
  await expect(panel(page, "default")).toBeVisible();
  await expect(source(page)).toHaveValue(SMALL);

  await consumer(page, "c2").getByRole("button", { name: /^Kill/ }).click();
  await expect(source(page)).toHaveValue(/kill: c2/);
  await button(page, "Undo").click();
  await expect(source(page)).not.toHaveValue(/kill/);
});

test("a mistake is pointed at, and loses neither the run nor the text", async ({ page }) => {
  await edit(page);
  const before = await pictures(page);
  const wrong = `${SMALL}evnts: []\n`;
  await source(page).fill(wrong);
  await expect(verdict(page)).toContainText("evnts (line 6, column 1): This key is unknown.");
  await expect(page.locator(".editor .faulty")).toHaveText("evnts: []");
  expect(await pictures(page)).toEqual(before);
  await expectAccessible(page);

  const count = await events(page).count();
  await consumer(page, "c1").getByRole("button", { name: /^Kill/ }).click();
  await expect(events(page)).toHaveCount(count + 1);
  await expect(source(page)).toHaveValue(wrong);

  await button(page, "Go to it").click();
  await page.keyboard.type("# ");
  await expect(panel(page, "default")).toBeVisible();
  await source(page).fill("[");
  await button(page, "Discard this text").click();
  await expect(source(page)).toHaveValue(/title: Two readers/);
});

test("a file is opened and saved with its comments", async ({ page }) => {
  await edit(page);
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open…").click();
  const buffer = Buffer.from(`\ufeff${SMALL.replaceAll("\n", "\r\n")}`, "utf16le");
  await (await chooser).setFiles({ name: "mine.yaml", mimeType: "text/plain", buffer });
  await expect(page).toHaveTitle(/Two readers/);

  const saving = page.waitForEvent("download");
  await button(page, "Save").click();
  const download = await saving;
  expect(download.suggestedFilename()).toBe("two-readers.yaml");
  expect(await readFile(await download.path(), "utf8")).toBe(SMALL);
});

test("a dropped file opens, or shows what is wrong with it", async ({ page }) => {
  await open(page);
  await dropFile(page, SMALL);
  await expect(page).toHaveTitle(/Two readers/);
  await dropFile(page, SMALL.replace("consumers: 2", "consumers: two"));
  await expect(verdict(page)).toContainText("consumers (line 5");
  await dropFile(page, "#".repeat(2 ** 21));
  await expect(page.locator(".notice")).toContainText("1 MB");
});

test("the caret stays in the text while a long run comes and goes", async ({ page }) => {
  await edit(page);
  const worker = page.waitForEvent("worker");
  await source(page).fill(
    "{topics: [{name: t, partitions: 400}], consumers: 200, events: [{at: 31s, deploy: {}}]}",
  );
  await worker;
  await expect(panel(page, "default")).toBeVisible();
  await expect(source(page)).toBeFocused();
});
