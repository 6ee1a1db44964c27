// Findings, tested settings and ranges, and the Web Worker behind them.

import { readFileSync } from "node:fs";
import {
  button,
  expect,
  expectAccessible,
  figures,
  groupscope,
  open,
  panel,
  playhead,
  test,
} from "./fixtures.js";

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
  const moment = page.locator("[data-finding=poll-limit]").getByRole("button");
  await moment.click();
  const shown = new RegExp(`^${await moment.innerText()}\\.`);
  await expect(playhead(page)).toHaveAttribute("aria-valuetext", shown);
  // No batch can have overrun before the first five minutes were up.
  expect(Number(await playhead(page).getAttribute("aria-valuenow"))).toBeGreaterThanOrEqual(3e5);

  await button(page, "Find better settings").click();
  await expect(page.getByText("Option 1, recommended")).toBeVisible({ timeout: 90_000 });
  await expectAccessible(page, "dialog");
  const best = page.getByRole("group", { name: "Option 1, recommended" });
  await expect(best.locator("pre")).toContainText(/^max\.poll\.records=/m);
  const copy = best.getByRole("button", { name: /^Copy/ });
  await copy.click();
  await expect(copy).toHaveAttribute("data-outcome");
  await best.getByLabel("Format").selectOption("Spring environment variables");
  await expect(best.locator("pre")).toContainText("CONSUMER_PROPERTIES_MAX_POLL_RECORDS=");
  await expect(copy).not.toHaveAttribute("data-outcome");
  await button(page, "Compare on the timeline").first().click();
  await expect(panel(page, "advised")).toBeVisible();
  expect((await figures(page, "default")).duplicates).toBeGreaterThan(0);
  expect((await figures(page, "advised")).duplicates).toBe(0);
});

test("a pasted Spring configuration gets its findings, and settings that were tested", async ({
  page,
}) => {
  test.slow();
  await open(page);
  await button(page, "Paste your group").click();
  const sample = new URL("../data/imports/samples/spring-order-settle.yml", import.meta.url);
  await page.getByLabel("Settings and tool output 1").fill(readFileSync(sample, "utf8"));
  const answers = { processes: "1", partitions: "3", backlog: "6000", processing: "1.6s" };
  for (const [name, answer] of Object.entries(answers))
    await page.locator(`#paste-${name}`).fill(answer);
  await page.locator("#paste-commit").selectOption("after_batch");
  await button(page, "Simulate this group").click();

  const finding = (kind) => page.locator(`[data-finding=${kind}]`);
  await expect(finding("idle-consumers")).toContainText("3 of 6 consumers");
  await expect(finding("poll-limit")).toContainText("200 records at 1.6 s each take 5 min 20 s");
  await expect(finding("no-progress")).toContainText("commits were refused");

  await button(page, "Find better settings").click();
  const best = page.getByRole("group", { name: "Option 1, recommended" });
  await expect(best).toContainText("max.poll.records 200 →", { timeout: 120_000 });
  await expect(best.getByRole("list", { name: "What remains" })).toContainText(
    "A backlog takes time to clear",
  );
  const cells = (row) => page.getByRole("row", { name: row }).getByRole("cell");
  // The cells are the current settings, then the recommended ones.
  await expect(cells("As written refused commits").first()).not.toHaveText("0");
  await expect(cells("As written refused commits").nth(1)).toHaveText("0");
  await expect(cells("As written rebalances")).toHaveCount(0);
  await expect(best.getByRole("list", { name: "Gains" })).toContainText(
    /Deploy: .*duplicates [\d,]+ → 0/,
  );
  await expect(best.getByRole("list", { name: "Costs" })).not.toContainText(
    /refused|evictions|fatal/,
  );
});

/** Has the workers of the next task believe in so many cores. */
async function giveCores(page, cores) {
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.route("**/worker.js", async (route) => {
    const source = await (await route.fetch()).text();
    const claim = `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} });`;
    await route.fulfill({ contentType: "text/javascript", body: claim + source });
  });
}

test("advice is the same on any number of workers, which end with it", async ({ page }) => {
  test.slow();
  let started = 0;
  page.on("worker", () => (started += 1));
  const texts = [];
  // One worker conducts; with several cores, it starts one more for each, up to four.
  for (const [cores, workers] of [
    [1, 1],
    [3, 4],
    [64, 5],
  ]) {
    // A result stays until the scenario changes, so each search has a title of its own.
    await openAdvice(page, `title: On ${cores} cores\n${LUCKY}`);
    await giveCores(page, cores);
    started = 0;
    await button(page, "Find better settings").click();
    await expect(page.getByRole("dialog").getByRole("table")).toBeVisible({ timeout: 90_000 });
    expect(started).toBe(workers);
    await expect.poll(() => page.workers().length).toBe(0);
    texts.push(await page.getByRole("dialog").textContent());
    await page.keyboard.press("Escape");
  }
  expect(new Set(texts).size).toBe(1);
});

test("cancelling the search ends its workers", async ({ page }) => {
  await openAdvice(page, OVERRUNNING.replace("20m", "24h"));
  await giveCores(page, 2);
  await button(page, "Find better settings").click();
  await expect.poll(() => page.workers().length, { intervals: [20] }).toBe(3);
  await button(page, "Cancel").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("ranges say how long is left, and can be cancelled", async ({ page }) => {
  await openAdvice(page, LUCKY);
  // A worker that takes over a second for its first quarter, on any machine, and then hangs.
  const body = "setTimeout(() => postMessage(new Uint8Array([0, 25])), 1500)";
  await page.route("**/worker.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
  await page.getByRole("switch").check();
  await expect(page.locator(".ranges")).toContainText(/25%, about \d+\ss left/);
  await expectAccessible(page, ".ranges");
  await button(page, "Cancel").click();
  await expect(page.getByRole("switch")).not.toBeChecked();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("harm comes first with its cost, and a risk is marked as one", async ({ page }) => {
  // Of twelve consumers five are spares, so some of the six that die hold partitions.
  const spares = LUCKY.replace("consumers: 3", "consumers: 12");
  await openAdvice(page, spares.replace("kill: c2", "kill: [c1, c2, c3, c4, c5, c6]"));
  const cards = page.locator("[data-finding]");
  await expect(cards.first()).toHaveAttribute("data-finding", "waits-for-departed");
  await expect(cards.first().locator(".cost")).toContainText(/^Cost: a delay of up to \d+\ss/);
  await expect(page.locator("[data-finding=idle-consumers] .cost")).toContainText(/^Risk/);
});

test("the switch gives the command line's ranges", async ({ page }) => {
  await openAdvice(page, LUCKY);
  await page.getByRole("switch", { name: "Ranges over 50 seeds" }).check();
  const paused = panel(page, "default").locator("[data-figure=paused_partition_ms]");
  await expect(paused).toContainText(/\(\d+\sto\s\d+\)/, { timeout: 30_000 });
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
  await expect(page.getByText("This scenario has not been run")).toBeVisible();
  expect(page.url()).toContain(hash);

  await page.unrouteAll({ behavior: "ignoreErrors" });
  await button(page, "Run it").click();
  await expect(panel(page, "default")).toBeVisible({ timeout: 90_000 });
  expect(run(LONG).variants[0].metrics).toMatchObject(await figures(page, "default"));
});
