// The inspector's Group, Messages and Log tabs.

import { button, expect, expectAccessible, open, playhead, seek, test } from "./fixtures.js";

const SCENARIO = `
duration: 150s
topics: [{name: orders, partitions: 6, rate: 60}]
consumer: {config: {partition.assignment.strategy: range}}
consumers: 2
events: [{at: 31s, add: c3}, {at: 61s, kill: c2}]
`;

const tab = (page, name) => page.getByRole("tab", { name, exact: true });
const list = (page, name) => page.getByRole("tabpanel").getByRole("list", { name, exact: true });

test.beforeEach(({ page }) => open(page, SCENARIO));

test("the diagram follows the playhead, and a partition travels to its new owner", async ({
  page,
}) => {
  await tab(page, "Group").click();
  await seek(page, 20);
  const chip = (title) =>
    list(page, "Partitions").getByTitle(title, { exact: true }).locator(".partition");
  const before = await chip("orders-5: c2").elementHandle();
  const { y } = await before.boundingBox();
  await seek(page, 50);
  await expect(chip("orders-5: c3")).toBeVisible();
  await expect.poll(async () => (await before.boundingBox()).y).toBeGreaterThan(y + 50);

  await seek(page, 80);
  const dead = list(page, "Members").getByRole("listitem").nth(1);
  await expect(dead).toContainText(/session 2\d\ss/);
  await expect(chip("orders-2: c2, paused")).toBeVisible();
});

test("the sequence diagram steps from one rebalance to the next", async ({ page }) => {
  await seek(page, 40);
  await tab(page, "Messages").click();
  await expect(page.getByRole("heading", { name: "Rebalance at 0:31: c3 joined" })).toBeVisible();
  await expect(list(page, "Messages")).toContainText("JoinGroup MEMBER_ID_REQUIRED");
  await expect(list(page, "Messages")).toContainText("SyncGroup gen. 2 · 2 partitions");
  await button(page, "Next rebalance").click();
  await expect(page.getByRole("heading", { name: "the session of c2 ran out" })).toBeVisible();
  await expect(button(page, "Next rebalance")).toBeDisabled();
});

test("the log is searched, moves the playhead, and describes the group there", async ({ page }) => {
  await tab(page, "Log").click();
  await page.getByRole("searchbox").fill("KILLED c2");
  await list(page, "Log entries").getByRole("button").click();
  await expect(playhead(page)).toHaveAttribute("aria-valuenow", "61000");
  await expect(page.getByRole("row", { name: "orders-2" })).toContainText("c2");
  await button(page, "As the tool prints it…").click();
  await expect(page.getByRole("dialog")).toContainText(/group +orders +2 +\d+ +610 +\d+ +c2-/);
});

test("arrow keys walk through the tabs, and none has an axe violation", async ({ page }) => {
  await tab(page, "Why").focus();
  for (const name of ["Group", "Messages", "Log"]) {
    await page.keyboard.press("ArrowRight");
    await expect(tab(page, name)).toBeFocused();
    await expectAccessible(page, ".inspector");
  }
});
