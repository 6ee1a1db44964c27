import {
  button,
  consumer,
  events,
  expect,
  figures,
  open,
  panel,
  submit,
  test,
} from "./fixtures.js";

const CALM = `
duration: 60s
topics: [{name: orders, partitions: 6, rate: 60}]
consumers: 3
`;

const rebalances = (page) => page.locator("dt:text-is('Rebalances') + dd");

async function change(page, opener, values) {
  await button(page, opener).click();
  await submit(page, values);
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("a deploy of static members within their session causes no rebalance", async ({ page }) => {
  await open(page, CALM);
  await change(page, "Deploy…");
  await expect(rebalances(page)).toHaveText("6");
  await change(page, "All settings…", { "Static membership": "true" });
  await expect(rebalances(page)).toHaveText("0");
  expect((await figures(page, "default")).paused_partition_ms).toBeGreaterThan(6 * 19_000);
});

test("a deploy can start replacements first, under new names", async ({ page }) => {
  await open(page, CALM);
  await change(page, "Deploy…", { "Replacements first": "true" });
  await page.keyboard.press("End");
  await expect(button(page, "Start c1")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Kill / })).toHaveCount(3);
});

test("a KIP-848 variant is added, and refused in a release without it", async ({ page }) => {
  await open(page, CALM);
  await button(page, "Add variant…").click();
  await submit(page, { Name: "new", "group.protocol": "consumer", "Kafka release": "2.8" });
  await expect(page.getByRole("alert")).toContainText("2.8");
  await submit(page, { "Kafka release": "4.4" });
  await expect(panel(page, "new").getByRole("heading")).toContainText("uniform");
});

test("one consumer is moved to a group of its own", async ({ page }) => {
  await open(page, CALM);
  await change(page, "Settings of c3", { "group.id": "audit", "auto.offset.reset": "earliest" });
  await expect(consumer(page, "c3")).toContainText(/audit.*6 partitions/);
  await expect(consumer(page, "c1")).toContainText("3 partitions");
});

test("an event can be for one variant alone", async ({ page }) => {
  await open(page, `${CALM}compare: [{name: calm}, {name: frozen}]`);
  await change(page, "More events for c2", { "What happens": "Freeze", "Happens in": "frozen" });
  expect((await figures(page, "calm")).paused_partition_ms).toBe(0);
  expect((await figures(page, "frozen")).paused_partition_ms).toBeGreaterThan(2 * 42_000);
  await panel(page, "frozen").getByRole("heading").click();
  await expect(events(page)).toHaveText([/freeze c2 for/]);
});

test("a failing record that is swallowed is lost", async ({ page }) => {
  await open(page, CALM);
  await change(page, "New event", { "What happens": "Slow or failing record" });
  await change(page, "All settings…", { "After the last retry": "swallow" });
  expect((await figures(page, "default")).lost).toBe(1);
});

test("resetting offsets is refused while the group has members", async ({ page }) => {
  await open(page, CALM);
  await change(page, "New event", { "What happens": "Reset offsets" });
  await expect(panel(page, "default")).toContainText("refused");
});

test("a chosen key is followed through an expansion", async ({ page }) => {
  await open(page, CALM);
  await change(page, "Edit topic orders", { Keys: "{count: 20, skew: 1}" });
  await button(page, "Expand orders").click();
  await expect(panel(page, "default")).toContainText("20 keys");
  await page.getByLabel("Follow a record key").selectOption("key-7");
  await expect(page.getByRole("complementary", { name: "Inspector" })).toContainText(
    /key-7.*orders-\d/,
  );

  await button(page, "Edit topic orders").click();
  await expect(page.getByRole("combobox", { name: "Keys" })).toHaveValue("{count: 20, skew: 1}");
  await submit(page, { Keys: "" });
  await expect(page.getByLabel("Follow a record key")).toBeHidden();
});
