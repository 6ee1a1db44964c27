import {
  arrived,
  button,
  expect,
  expectAccessible,
  open,
  pictures,
  playhead,
  seek,
  test,
} from "./fixtures.js";

const width = async (page) => (await playhead(page).boundingBox()).width;
const nowMs = async (page) => Number(await playhead(page).getAttribute("aria-valuenow"));

test("plays, pauses, and goes on past the end", async ({ page }) => {
  await open(page);
  const startMs = await nowMs(page);
  await button(page, "Play").click();
  await expect.poll(() => nowMs(page)).toBeGreaterThan(startMs + 500);
  await button(page, "Pause").click();
  await page.getByLabel("Speed").selectOption("600×");
  await button(page, "Play").click();
  await expect.poll(() => nowMs(page)).toBeGreaterThan(300_000);
  await button(page, "Pause").click();
  await button(page, "Undo").click();
  await expect(playhead(page)).toHaveAttribute("aria-valuemax", "150000");
});

test("scrubs, steps from event to event, zooms and fits", async ({ page }) => {
  await open(page);
  const whole = await pictures(page);
  await seek(page, 55);
  expect(Math.abs((await nowMs(page)) - 55_000)).toBeLessThan(150_000 / (await width(page)) + 100);
  await button(page, "Next event").click();
  await expect.poll(() => nowMs(page)).toBe(61_000);
  await button(page, "Zoom in").click();
  await expect.poll(() => pictures(page)).not.toEqual(whole);
  await button(page, "Fit").click();
  await expect.poll(() => pictures(page)).toEqual(whole);
});

test("fits a phone without scrolling sideways", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expect(button(page, "Play")).toBeInViewport();
});

for (const colorScheme of ["light", "dark"]) {
  test(`has no accessibility violations in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await open(page);
    await expectAccessible(page);
    for (const key of ["n", "]", "t", "?"]) await page.keyboard.press(key);
    await arrived(page);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expectAccessible(page);
    await page.setViewportSize({ width: 390, height: 844 });
    await button(page, "Edit").click();
    await button(page, "More").click();
    await expectAccessible(page);
    await button(page, "All settings…").click();
    await expectAccessible(page);
  });
}
