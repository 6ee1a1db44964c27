// Findings, tested settings and ranges, and the Web Worker behind them.

import AxeBuilder from "@axe-core/playwright";
import { button, expect, figures, groupscope, open, panel, playhead, test } from "./fixtures.js";

const OVERRUNNING = `
duration: 20m
topics: [{name: orders, partitions: 3, backlog: 6000}]
consumers: 6
consumer: {processing: 1600ms, static: true, commit: after_batch, config: {max.poll.records: 200}}
`;
const LUCKY = `
topics: [{name: t, partitions: 7, rate: 70}]
consumers: 3
consumer: {on_assign: 1s, config: {client.id: same}}
events: [{at: 31s, kill: c2}]
`;
// Too long to be played on the page's own thread.
const LONG = `
topics: [{name: t, partitions: 1000, rate: 1000}]
consumers: 100
events: [{at: 31s, deploy: {}}]
`;

async function openAdvice(page, yaml) {
  await open(page, yaml);
  await page.getByRole("tab", { name: "Advice" }).click();
}

const run = (yaml, ...flags) => JSON.parse(groupscope(["run", "-", "--json", ...flags], yaml));

test("a finding leads to its moment, and advice can be compared on the timeline", async ({
  page,
}) => {
  test.slow();
  await openAdvice(page, OVERRUNNING);
  await page.locator("[data-finding=poll-limit]").getByRole("button").click();
  await expect(playhead(page)).toHaveAttribute("aria-valuenow", /^30\d{4}$/);

  await button(page, "Find better settings").click();
  await expect(page.getByText("Option 1, recommended")).toBeVisible({ timeout: 90_000 });
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  const best = page.getByRole("group", { name: "Option 1, recommended" });
  await best.getByLabel("Format").selectOption("Environment variables");
  await expect(best.locator("pre")).toContainText("KAFKA_CONSUMER_MAX_POLL_RECORDS=");
  await button(page, "Compare on the timeline").first().click();
  await expect(panel(page, "advised")).toBeVisible();
  expect((await figures(page, "current")).duplicates).toBeGreaterThan(0);
  expect((await figures(page, "advised")).duplicates).toBe(0);
});

test("cancelling the search ends its worker", async ({ page }) => {
  await openAdvice(page, OVERRUNNING.replace("20m", "24h"));
  await button(page, "Find better settings").click();
  await expect.poll(() => page.workers().length).toBe(1);
  await button(page, "Cancel").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the switch gives the command line's ranges", async ({ page }) => {
  await openAdvice(page, LUCKY);
  await page.getByRole("switch", { name: "Ranges over 50 seeds" }).check();
  const paused = panel(page, "default").locator("[data-figure=paused_partition_ms]");
  await expect(paused).toContainText(/\(\d+ s to \d+ s\)/, { timeout: 30_000 });
  const { median } = run(LUCKY, "--seeds", "50").variants[0].ranges.paused_partition_ms;
  expect((await figures(page, "default")).paused_partition_ms).toBe(median);
  await page.getByRole("switch").uncheck();
  await expect(paused).not.toContainText("(");
});

test("a long run goes to the worker, and can be cancelled or awaited", async ({ page }) => {
  test.slow();
  const { hash } = new URL(groupscope(["link", "-"], LONG));
  // Holds the worker back, so that there is time to cancel on any machine.
  await page.route("**/worker.js", () => {});
  await page.goto(`./${hash}`);
  await button(page, "Cancel").click();
  await expect(panel(page, "eager")).toBeVisible();

  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goto(`./${hash}`);
  await expect(panel(page, "default")).toBeVisible({ timeout: 90_000 });
  expect(run(LONG).variants[0].metrics).toMatchObject(await figures(page, "default"));
});
