import { button, expect, figures, open, panel, playhead, seek, test } from "./fixtures.js";

const CRASH = `
begin: cold
duration: 100s
topics: [{name: orders, partitions: 4, rate: 40}]
consumers: 2
events: [{at: 22s, kill: c2}]
`;

const title = (page) => page.locator(".why h3");

test("says why a crash stops partitions, and tries the setting that governs it", async ({
  page,
}) => {
  await open(page, CRASH);
  await expect(title(page)).toHaveText("Paused 44 s, mostly waiting for c2’s session to run out");
  await expect(page.locator(".lever")).toContainText("session.timeout.ms 45 s → 10 s");
  await button(page, "Try it beside this run").click();
  const tried = "default, session.timeout.ms 10000";
  await expect(panel(page, tried)).toBeVisible();
  const [before, after] = [await figures(page, "default"), await figures(page, tried)];
  expect(after.paused_partition_ms).toBeLessThan(before.paused_partition_ms / 3);
});

test("follows the playhead, and a time in the story moves it", async ({ page }) => {
  await open(page, CRASH);
  await seek(page, 3);
  await expect(title(page)).toContainText("waiting for more members");
  await seek(page, 40);
  await button(page, "Go to 0:22.0").first().click();
  await expect(playhead(page)).toHaveAttribute("aria-valuenow", "22000");
});
