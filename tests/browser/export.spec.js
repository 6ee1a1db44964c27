import { readFileSync } from "node:fs";
import { button, expect, figures, open, test } from "./fixtures.js";

test("the view is saved as SVG and PNG, and the figures as Markdown and CSV", async ({ page }) => {
  await open(
    page,
    "{title: A crash, topics: [{name: t, partitions: 2}], consumers: 2, events: [{at: 30s, kill: c1}]}",
  );
  const { paused_partition_ms } = await figures(page, "default");
  await button(page, "Export").click();
  const saved = async (name, file) => {
    const started = page.waitForEvent("download");
    await button(page, name).click();
    expect((await started).suggestedFilename()).toBe(file);
    return readFileSync(await (await started).path());
  };
  expect(String(await saved("Save SVG", "a-crash.svg"))).toMatch(/<svg[^]*>t-1<[^]*<\/svg>/);
  const png = await saved("Save PNG", "a-crash.png");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1920]);
  expect(String(await saved("Save Markdown", "a-crash.md"))).toMatch(/\| *default *\|/);
  expect(String(await saved("Save CSV", "a-crash.csv"))).toContain(`,${paused_partition_ms}`);
});

test("closing the dialog returns the focus to its button", async ({ page }) => {
  await open(page);
  await button(page, "Export").click();
  await page.getByRole("dialog").press("Escape");
  await expect(button(page, "Export")).toBeFocused();
});
