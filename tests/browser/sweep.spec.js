// Pods in the page, and "What would change this answer?".

import { readFileSync } from "node:fs";
import { button, events, expect, figures, open, submit, test } from "./fixtures.js";

const JOIN = `
duration: 60s
topics: [{name: orders, partitions: 12, rate: 120}]
consumer: {on_assign: 200ms}
consumers: 3
assumed: [consumer.on_assign]
events: [{at: 20s, add: c4}]
compare:
  - {name: eager, config: {partition.assignment.strategy: sticky}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}`;
const bundled = (name) =>
  readFileSync(new URL(`../../static/scenarios/${name}.yaml`, import.meta.url), "utf8");
const sweep = (page) => page.getByRole("dialog", { name: "What would change this answer?" });

test("an assumed input is swept, kept in the link, saved and opened", async ({ page }) => {
  await open(page, JOIN);
  await page.getByRole("button", { name: /^What would another .* change\?$/ }).click();
  await sweep(page).getByLabel("Figure").selectOption({ label: "Total pause" });
  const verdict = sweep(page).locator(".verdicts");
  await expect(verdict).toContainText("cooperative does better than eager once a partition takes");

  await expect(page).toHaveURL(/sweep=consumer\.on_assign/);
  await page.reload();
  await expect(verdict).toContainText("cooperative does better");
  const download = page.waitForEvent("download");
  await sweep(page).getByRole("button", { name: /SVG/ }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("cooperative does better");

  const { width } = await sweep(page).locator("canvas").boundingBox();
  await sweep(page)
    .locator("canvas")
    .click({ position: { x: width - 20, y: 80 } });
  await expect(sweep(page)).toBeHidden();
  // Eager loads three partitions on each of four members, at 800 ms each: all 12 wait 2.4 s.
  await expect
    .poll(async () => Math.round((await figures(page, "eager")).paused_partition_ms / 2400))
    .toBe(12);
});

test("a sweep opens from a form, and a bad range names its field", async ({ page }) => {
  await open(page, JOIN);
  await button(page, "All settings…").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^What would another/ })
    .first()
    .click();
  await sweep(page).getByLabel("Input").fill("consumers");
  await sweep(page).getByLabel("Values").fill("9..2");
  await button(page, "Plot").click();
  await expect(sweep(page).getByRole("alert")).toContainText("consumers");
  await expect(sweep(page).getByLabel("Values")).toHaveValue("9..2");
});

test("Why follows a pause back to the probe", async ({ page }) => {
  await open(page, bundled("probe-storm"));
  await expect(page.locator(".why")).toContainText("liveness probe");
});

test("pods are added and rolled out", async ({ page }) => {
  await open(page, "{topics: [{name: t, partitions: 6, rate: 6}], pods: {replicas: 2}}");
  await button(page, "Add pod").click();
  await expect(events(page)).toHaveCount(1);
  await button(page, "Rollout…").click();
  await submit(page);
  await expect(events(page)).toHaveCount(2);
  await expect.poll(async () => (await figures(page, "default")).moved).toBeGreaterThan(5);
});
