import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { button, consumer, expect, expectAccessible, groupscope, open, test } from "./fixtures.js";

const path = (name) => fileURLToPath(new URL(`../data/imports/samples/${name}`, import.meta.url));
const sample = (name) => readFileSync(path(name), "utf8");
const piece = (page, number) => page.getByLabel(`Settings and tool output ${number}`);
const list = (page, name) => page.getByRole("dialog").getByRole("region", { name, exact: true });

test.beforeEach(async ({ page }) => {
  await open(page);
  await button(page, "Paste your group").click();
});

test("reads several pieces, shows its account of them, and keeps secrets out", async ({ page }) => {
  const settings =
    "max.poll.records=40\nbootstrap.servers=vault.test:9092\nssl.key.password=hunter2";
  await piece(page, 1).fill(settings);
  await expect(piece(page, 1)).toBeFocused();
  await page.getByLabel("Add files…").setInputFiles(path("describe-4x-three-views.txt"));
  await expect(list(page, "Read")).toContainText("Members: 5");
  await expect(list(page, "Read")).toContainText("max.poll.records");
  await expect(list(page, "Assumed")).toContainText("share one client.id");
  await expect(list(page, "Ignored")).toContainText("bootstrap.servers");
  await expectAccessible(page);

  await button(page, "Simulate this group").click();
  await expect(consumer(page, "c5")).toBeVisible();
  await expect
    .poll(() => groupscope(["run", page.url(), "--json", "--trace"]))
    .toContain("receipts-2");
  const kept = await page.evaluate(() => JSON.stringify(localStorage) + document.body.innerHTML);
  expect(kept).not.toMatch(/hunter2|vault\.test/);

  await button(page, "Paste your group").click();
  await expect(piece(page, 1)).toHaveValue(settings);
});

test("asks which group, and keeps the text through a wrong answer", async ({ page }) => {
  await piece(page, 1).fill(sample("describe-all-groups.txt"));
  await expect(page.getByRole("alert")).toContainText("Which group");
  await expect(button(page, "Simulate this group")).toBeDisabled();
  await page.getByRole("dialog").getByLabel("Group", { exact: true }).selectOption({ index: 1 });
  await expect(button(page, "Simulate this group")).toBeEnabled();

  await page.locator("#paste-processing").fill("soon");
  await expect(page.locator("#paste-processing")).toHaveAttribute("aria-invalid", "true");
  await expect(page.locator("#paste-processing")).toBeFocused();
  await page.locator("#paste-processing").fill("20ms");
  await expect(button(page, "Simulate this group")).toBeEnabled();
  await expect(piece(page, 1)).toHaveValue(sample("describe-all-groups.txt"));
});

test("a file that is too large leaves the text as it was", async ({ page }) => {
  await piece(page, 1).fill("group.id=orders");
  const file = { name: "big.txt", mimeType: "text/plain", buffer: Buffer.alloc(2e6, "word\n") };
  await page.getByLabel("Add files…").setInputFiles(file);
  await expect(page.getByRole("alert")).toContainText("1 MB");
  await expect(button(page, "Simulate this group")).toBeEnabled();
});

test("a KafkaJS consumer is simulated as one, and spoken of in its own words", async ({ page }) => {
  await piece(page, 1).fill("kafka.consumer({ groupId: 'ovens', sessionTimeout: 20000 })");
  await page.locator("#paste-processing").fill("25s");
  await expect(list(page, "Read")).toContainText("KafkaJS");
  await button(page, "Simulate this group").click();
  await expect(page.locator("[data-finding=session-expired]")).toContainText("no heartbeat thread");
  await expect(page.locator(".summary").first()).toContainText("sessionTimeout");
  await button(page, "All settings…").click();
  await expect(page.getByLabel("Client library")).toHaveValue("kafkajs");
  await expect(page.getByLabel("max.poll.records")).toHaveCount(0);
});

test("takes a tool's error for what it is", async ({ page }) => {
  await piece(page, 1).fill(sample("describe-group-missing.txt"));
  await expect(page.getByRole("alert")).toContainText("does not exist");
});
