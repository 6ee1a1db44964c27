import {
  arrived,
  button,
  consumer,
  events,
  expect,
  figures,
  open,
  pictures,
  playhead,
  seek,
  submit,
  test,
} from "./fixtures.js";

test.beforeEach(({ page }) => open(page));

test("opens on the whole run, with the group stable at the playhead", async ({ page }) => {
  await expect(page.getByRole("main").getByRole("heading", { level: 2 })).toContainText("c2");
  await expect(button(page, "Fit")).toBeDisabled();
  for (const name of ["c1", "c2", "c3"]) {
    await expect(consumer(page, name)).toContainText("4 partitions");
  }
});

test("adding a consumer redraws every timeline", async ({ page }) => {
  const [before, eager] = [await pictures(page), await figures(page, "eager")];
  await button(page, "Add consumer").click();
  await expect(events(page)).toHaveText([/add c5/, /add c4/, /kill c2/]);
  await expect(consumer(page, "c5")).toContainText("consuming");
  const after = await pictures(page);
  after.forEach((picture, index) => expect(picture).not.toBe(before[index]));
  expect((await figures(page, "eager")).moved).toBeGreaterThan(eager.moved);
});

test("a late kill extends the run until the group has recovered", async ({ page }) => {
  const before = await figures(page, "cooperative");
  await seek(page, 140);
  await button(page, "Kill c1").click();
  await expect(events(page)).toHaveCount(3);
  expect(Number(await playhead(page).getAttribute("aria-valuemax"))).toBeGreaterThan(185_000);
  // Its four partitions wait for a 45 s session, less at most one heartbeat interval.
  const { paused_partition_ms } = await figures(page, "cooperative");
  expect(paused_partition_ms - before.paused_partition_ms).toBeGreaterThan(4 * 42_000);
  await page.keyboard.press("End");
  await expect(consumer(page, "c3")).toContainText("6 partitions");
});

test("a stopped consumer can be started again", async ({ page }) => {
  await button(page, "Stop c1").click();
  await seek(page, 130);
  await button(page, "Start c1").click();
  await page.keyboard.press("End");
  await expect(consumer(page, "c1")).toContainText("4 partitions");
});

test("an expansion is shown until the group has found it", async ({ page }) => {
  await button(page, "Expand orders").click();
  await expect(page.getByRole("list", { name: "Topics" })).toContainText("18 partitions");
  await page.keyboard.press("End");
  await expect(consumer(page, "c1")).toContainText("6 partitions");
});

test("a refused form names the field and keeps what was typed", async ({ page }) => {
  await button(page, "All settings…").click();
  await submit(page, { "heartbeat.interval.ms": "50s", "max.poll.records": "7" });
  await expect(page.getByRole("alert")).toContainText("heartbeat.interval.ms");
  await expect(page.getByLabel("heartbeat.interval.ms", { exact: true })).toHaveAttribute(
    "aria-invalid",
    "true",
  );
  await expect(page.getByLabel("max.poll.records", { exact: true })).toHaveValue("7");
  await page.keyboard.press("Escape");
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(button(page, "All settings…")).toBeFocused();
});

test("a shorter session shortens the wait after the crash", async ({ page }) => {
  const before = await figures(page, "eager");
  await button(page, "All settings…").click();
  await expect(page.getByLabel("session.timeout.ms", { exact: true })).toHaveAttribute(
    "placeholder",
    "45000",
  );
  await submit(page, { "session.timeout.ms": "10s" });
  await expect(page.getByRole("dialog")).toBeHidden();
  const after = await figures(page, "eager");
  expect(before.paused_partition_ms - after.paused_partition_ms).toBeGreaterThan(3 * 30_000);
});

test("events are deleted, and edits undone and redone", async ({ page }) => {
  const before = await pictures(page);
  await button(page, "Delete kill c2").click();
  await expect(events(page)).toHaveText([/add c4/]);
  await button(page, "Undo").click();
  await expect(events(page)).toHaveCount(2);
  expect(await pictures(page)).toEqual(before);
  await page.keyboard.press("Control+Shift+Z");
  await expect(events(page)).toHaveCount(1);
});

test("a consumer's events go with the event that added it", async ({ page }) => {
  await seek(page, 50);
  await button(page, "Kill c4").click();
  await button(page, "Delete add c4").click();
  await expect(page.getByRole("status")).toContainText("nothing left to act on");
  await expect(events(page)).toHaveText([/kill c2/]);
});

test("variants and topics are added, edited and removed", async ({ page }) => {
  const panels = await page.locator(".panel").count();
  await button(page, "Add variant…").click();
  await submit(page, { Name: "robin", "partition.assignment.strategy": "roundrobin" });
  await expect(page.locator(".panel h3").last()).toHaveText(/robin\s*roundrobin/);
  await button(page, "Edit variant robin").click();
  await button(page, "Remove").click();
  await expect(page.locator(".panel")).toHaveCount(panels);

  await button(page, "New topic").click();
  await submit(page, { Name: "refunds", Partitions: "3" });
  await page.keyboard.press("End");
  await expect(consumer(page, "c1")).toContainText("5 partitions");
});

test("every kind of event can be added as its form suggests it", async ({ page }) => {
  await button(page, "New event").click();
  await arrived(page);
  const kinds = await page.getByLabel("What happens").locator("option").allTextContents();
  await page.keyboard.press("Escape");
  for (const kind of kinds) {
    await button(page, "New event").click();
    await submit(page, { "What happens": kind });
    await expect(events(page), kind).toHaveCount(3);
    await expect(events(page).first()).not.toContainText(/event-|unset|\{/);
    await button(page, "Undo").click();
  }
});

test("an event that adds several consumers names them all", async ({ page }) => {
  await open(
    page,
    "{topics: [{name: t, partitions: 2}], consumers: 1, events: [{at: 30s, add: [a, {name: b, processing: 2ms}]}]}",
  );
  await expect(events(page)).toHaveText([/add a, b/]);
});
