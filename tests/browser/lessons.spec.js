import {
  button,
  consumer,
  expect,
  expectAccessible,
  open,
  panel,
  playhead,
  test,
} from "./fixtures.js";

const card = (page) => page.locator(".lesson");
const text = (page) => page.locator(".lesson-text");

test("a lesson hides the outcome until it is predicted, and quotes its own run", async ({
  page,
}) => {
  await open(page);
  await button(page, "Lessons").click();
  await page.getByRole("button", { name: /Heartbeats and sessions/ }).click();
  await button(page, "Next").click();
  await expect(text(page)).toBeFocused();
  await expect(panel(page, "crash")).toBeVisible();
  await expect(playhead(page)).toHaveAttribute("aria-valuemax", "30000");
  await expectAccessible(page);

  await button(page, "About 3 s: one missed heartbeat.").click();
  await expect(text(page)).toContainText("Not quite. The answer: About 45 s.");
  await expect(playhead(page)).toHaveAttribute("aria-valuenow", "55000");
  const [pause] = (await page.locator(".why h3").textContent()).match(/4\d\u00a0s/);
  await expect(text(page)).toContainText(`stood still for ${pause}`);
});

test("the reader's changes survive a reload, and the step can be shown again", async ({ page }) => {
  await page.goto("./#lesson=rebalance&step=6");
  await expect(card(page)).toContainText("Step 6 of 6");
  await expect(playhead(page)).toHaveAttribute("aria-valuenow", "65000");
  await consumer(page, "c2").getByRole("button", { name: /Kill/ }).click();
  await expect(consumer(page, "c2")).toContainText("dead");
  await page.reload();
  await expect(consumer(page, "c2")).toContainText("dead");
  await button(page, "Show this step again").click();
  await expect(consumer(page, "c2")).toContainText("consuming");
  await button(page, "Leave the lesson").click();
  await expect(page).not.toHaveURL(/lesson=/);
});

test("a group is diagnosed from its describe tables alone", async ({ page }) => {
  await page.goto("./#lesson=diagnose");
  await expect(card(page).getByRole("table")).toHaveText([/2:00.*LOG-END-OFFSET/, /3:00/]);
  await expect(page.locator(".panel").first()).toBeHidden();
  await button(page, "One partition gets most of the records.").click();
  await expect(text(page)).toContainText("Right:");
  await expect(page.locator(".panel").first()).toBeVisible();
  await expect(card(page).getByRole("table")).toHaveCount(2);
});

test("all seventeen lessons can be followed to the end", async ({ page }) => {
  test.slow();
  await page.goto("./#lesson=rebalance");
  const headings = new Set();
  for (let isLast = false; !isLast;) {
    const words = await text(page).textContent();
    expect(words).not.toMatch(/[{}`]/);
    headings.add(await card(page).getAttribute("aria-label"));
    const onward = card(page).locator(".primary, .choices button").first();
    isLast = (await onward.textContent()) === "Finish";
    await onward.click();
    await expect(text(page).filter({ hasText: words })).toHaveCount(0);
  }
  expect(headings.size).toBe(17);
});

test("a lesson follows the page's language, figures and all", async ({ page }) => {
  await page.goto("./#lesson=heartbeats&step=3&lang=zh-Hant");
  await expect(text(page)).toContainText(/這些分割區停了 4\d\u00a0秒/);
  await page.getByRole("combobox", { name: "語言" }).selectOption({ label: "English" });
  await expect(text(page)).toContainText(/stood still for 4\d\u00a0s/);
  await expect(page).toHaveTitle(/Heartbeats and sessions/);
});

test("a link to a lesson that does not exist lists those that do", async ({ page }) => {
  await page.goto("./?embed#lesson=heartbeat");
  await expect(page.getByRole("alert")).toContainText("The lessons are: rebalance, join,");
});

test("the messages that a step tells of are scrolled into view", async ({ page }) => {
  await page.goto("./#lesson=join&step=4");
  for (const words of ["to the leader, with the list of members", "with everybody’s assignment"]) {
    await expect(page.locator(".sequence").getByText(words)).toBeInViewport();
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test("the panel that a step is about is in view", async ({ page }) => {
    await page.goto("./#lesson=heartbeats&step=5");
    await expect(panel(page, "gc-pause")).toBeInViewport({ ratio: 1 });
  });

  test("every column of a describe table is in view", async ({ page }) => {
    await page.goto("./#lesson=diagnose&step=5");
    const last = card(page).getByRole("columnheader", { name: "CLIENT-ID" }).first();
    await expect(last).toBeInViewport({ ratio: 1 });
  });
});
