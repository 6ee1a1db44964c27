import { readFileSync } from "node:fs";
import { drop, expect, test } from "./fixtures.js";

const sample = (/** @type {string} */ path) =>
  readFileSync(new URL(`../data/logs/samples/${path}`, import.meta.url), "utf8");

async function dropSamples(page, paths) {
  await page.goto("./");
  await drop(page, ".stage", Object.fromEntries(paths.map((it) => [it.split("/")[1], sample(it)])));
}

test("dropped logs name the poll timeout, their replay is evicted too, and advice ends that", async ({
  page,
}) => {
  test.slow();
  await dropSamples(page, ["spring-poll-timeout-kubectl/all.log"]);
  await expect(page.locator(".answer")).toContainText(
    /Costliest: billing-b\/consumer-billing-\d did not poll within max.poll.interval.ms/,
  );
  await expect(page.locator(".inspector .log-lines")).toContainText("poll timeout has expired");
  await expect(page.getByRole("button", { name: "Share" })).toBeDisabled();

  await page.getByRole("button", { name: "Replay this" }).click();
  const evictions = (/** @type {number} */ panel) =>
    page.locator(".panel").nth(panel).locator("[data-figure=evictions] data");
  await expect(evictions(1)).toHaveAttribute("value", "2");
  await expect(page.locator(".panel").first()).toContainText("From the logs");
  expect(
    await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state])),
  ).not.toContain("billing-b");

  await page.getByRole("tab", { name: "Advice" }).click();
  await page.locator(".inspector .primary").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: "Compare on the timeline" })
    .first()
    .click({ timeout: 60_000 });
  await expect(evictions(2)).toHaveAttribute("value", "0");
});

test("several groups are asked about, and closing the logs brings the scenario back", async ({
  page,
}) => {
  await dropSamples(page, [
    "java-crash-with-broker/broker.log",
    "java-crash-with-broker/mailer-1.log",
  ]);
  await page.getByRole("button", { name: "mailer", exact: true }).click();
  await expect(page.locator(".answer")).toContainText("mailer rebalanced at least");
  await expect(page.locator(".key")).toContainText("unknown");
  await page.getByRole("button", { name: "Close the logs" }).click();
  await expect(page.locator(".panel")).toHaveCount(2);
});

test("text that is no log stays, with what was expected, and the sample opens", async ({
  page,
}) => {
  await page.goto("./");
  await page.getByRole("button", { name: "Logs", exact: true }).click();
  await page.getByLabel("Paste logs here").fill("<b>hello</b>");
  await page.getByRole("button", { name: "Read", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("Successfully joined group");
  await expect(page.getByLabel("Paste logs here")).toHaveValue("<b>hello</b>");
  await page.getByRole("button", { name: "Try a sample incident" }).click();
  await expect(page.locator(".answer")).toContainText("billing rebalanced 3 times");
});

test("a question about a time zone is answered with one", async ({ page }) => {
  const path = (name) => `java-crash-with-broker/${name}.log`;
  const broker = sample(path("broker")).replaceAll("2026-12-26 12:", "2026-12-26 20:");
  const client = sample(path("mailer-1")).replace(/^(\[[\d :,-]+)\]/gm, "$1Z]");
  await page.goto("./");
  await drop(page, ".stage", { "broker.log": broker, "mailer-1.log": client });
  await page.getByRole("button", { name: "mailer", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("Which time zone is broker in?");
  await page.getByRole("textbox", { name: /Time zone/ }).fill("+08:00");
  await page.getByRole("button", { name: "Use this zone" }).click();
  await expect(page.locator(".answer")).toContainText(/20:25.*mailer rebalanced/);
});

test("reading can be cancelled, and what was pasted stays", async ({ page }) => {
  await page.route("**/worker.js", () => {});
  await page.goto("./");
  await page.getByRole("button", { name: "Logs", exact: true }).click();
  await page.getByLabel("Paste logs here").fill("some lines");
  await page.getByRole("button", { name: "Read", exact: true }).click();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.getByLabel("Paste logs here")).toHaveValue("some lines");
});
