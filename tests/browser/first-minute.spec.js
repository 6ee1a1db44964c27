// What a newcomer sees and does first, on each kind of screen.

import {
  button,
  consumer,
  events,
  expect,
  expectAccessible,
  panel,
  playhead,
  test,
} from "./fixtures.js";

const answer = (page) => page.getByRole("main").getByRole("heading", { level: 2 });
const SESSION = /waited out the session timeout: 45\ss under both/;

async function arrive(page, width = 1366, height = 680) {
  await page.setViewportSize({ width, height });
  await page.goto("./");
  await expect(answer(page)).toContainText(/c4 joined.*all 12 partitions.*3 partitions/);
}

async function expectInView(page, names) {
  for (const name of names) await expect(panel(page, name)).toBeInViewport({ ratio: 0.98 });
  await expect(page.getByRole("region", { name: "Key" })).toBeInViewport();
}

test("a laptop shows both protocols and the key, and a larger screen KIP-848 too", async ({
  page,
}) => {
  await arrive(page);
  await expectInView(page, ["eager", "cooperative"]);
  await page.setViewportSize({ width: 1440, height: 900 });
  await button(page, "Compare KIP-848, the new consumer protocol").click();
  await expectInView(page, ["eager", "cooperative", "kip-848"]);
});

test("a kill plays out with its countdown, and ends in its cost", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await arrive(page);
  await button(page, "Kill c1").click();
  await expect(panel(page, "eager")).toContainText("left of c1’s session");
  await expect(answer(page)).toContainText(SESSION, { timeout: 30_000 });
  await expect(button(page, "Play")).toBeVisible();
  await expect(panel(page, "eager")).not.toContainText("left of c1’s session");
});

test("acts work during playback", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await arrive(page);
  await button(page, "Play").click();
  await button(page, "Add consumer").click();
  await expect(consumer(page, "c5")).toContainText("consuming", { timeout: 30_000 });
  await expect(button(page, "Pause")).toBeVisible();
});

test("selecting another event changes the sentence and the chart", async ({ page }) => {
  await arrive(page);
  await button(page, "Kill c1").click();
  await expect(answer(page)).toContainText(SESSION);
  await page.locator(".chip button", { hasText: "c4" }).click();
  await expect(answer(page)).toContainText("c4 joined");
  await expect(page.getByRole("main")).toContainText("3 of 12");
});

test("a consumer's bar offers to stop, kill and freeze it at that moment", async ({ page }) => {
  await arrive(page);
  const plot = panel(page, "eager").locator(".plot");
  const { width } = await plot.boundingBox();
  await plot.click({ position: { x: width * 0.55, y: 21 } });
  await page
    .locator(".bar-menu")
    .getByRole("button", { name: /Freeze c1/ })
    .click();
  await expect(events(page)).toHaveText([/add c4/, /freeze c1/]);
});

test("the group view shows every variant side by side", async ({ page }) => {
  await arrive(page);
  await button(page, "Group view").click();
  await playhead(page).press("Home");
  const [eager, cooperative] = await Promise.all(
    ["eager", "cooperative"].map((name) => panel(page, name).boundingBox()),
  );
  expect(cooperative.y).toBe(eager.y);
  await expectAccessible(page);
});

test("on a phone a kill is one tap, with both protocols in view", async ({ page }) => {
  await arrive(page, 390, 844);
  await button(page, "Kill c1").click();
  await expect(answer(page)).toContainText(SESSION);
  await expectInView(page, ["eager", "cooperative"]);
});

test("nothing overflows, at any size", async ({ page }) => {
  await arrive(page);
  const sizes = [
    [320, 568],
    [568, 320],
    [844, 390],
    [768, 1024],
    [1024, 768],
    [1280, 800],
  ];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await expect(button(page, "Share")).toBeInViewport({ ratio: 1 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("a double click is one act", async ({ page }) => {
  await arrive(page);
  await button(page, "Kill c1").dblclick();
  await expect(events(page)).toHaveText([/add c4/, /kill c1/]);
  await button(page, "Delete add c4").dblclick();
  await expect(events(page)).toHaveText([/kill c1/]);
});

test("Back and a reload keep the work, and Undo with it", async ({ page }) => {
  await arrive(page);
  await button(page, "Add consumer").click();
  await expect(events(page)).toHaveCount(2);
  await page.getByLabel("Scenario", { exact: true }).selectOption("Scale out, then a crash");
  await expect(events(page)).toHaveText([/add c4/, /kill c2/]);
  await page.goBack();
  await expect(events(page)).toHaveText([/add c4/, /add c5/]);
  await page.reload();
  await expect(events(page)).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(events(page)).toHaveCount(1);
});

test("a change that a panel already shows leads to that panel", async ({ page }) => {
  await arrive(page);
  await button(page, "Already shown: cooperative").click();
  await expect(page.locator(".panel")).toHaveCount(2);
  await expect(panel(page, "cooperative")).toHaveClass(/focused/);
});
