import {
  button,
  events,
  expect,
  figures,
  open,
  panel,
  pictures,
  playhead,
  test,
} from "./fixtures.js";

const CRASH = `
begin: cold
duration: 120s
topics: [{name: orders, partitions: 3, rate: 30}]
consumers: 3
events: [{at: 40s, kill: c2}]
`;

const parameters = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1));
const parameter = (page, name) => expect.poll(() => parameters(page).get(name));

/** A point on the lane of orders-1, at a share of the picture's width. */
async function onLane(page, share) {
  const { x, y, width } = await panel(page, "default").getByRole("img").boundingBox();
  return [x + width * share, y + 52];
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

test("a pause has a tooltip, and its selection survives a reload", async ({ page }) => {
  await open(page, CRASH);
  await page.mouse.move(...(await onLane(page, 0.55)));
  await expect(page.locator(".tooltip")).toContainText(/orders-1.*c2/);
  await page.mouse.click(...(await onLane(page, 0.55)));
  await parameter(page, "select").toMatch(/^pause:0:1:/);
  const selected = await pictures(page);
  await page.reload();
  await expect.poll(() => pictures(page)).toEqual(selected);
  await page.keyboard.press("Escape");
  await expect.poll(() => pictures(page)).not.toEqual(selected);
});

test("the wheel zooms from a day to milliseconds, and a drag pans", async ({ page }) => {
  await open(page, CRASH.replace("120s", "24h"));
  await page.mouse.move(...(await onLane(page, 0.5)));
  await page.keyboard.down("Control");
  for (let turn = 0; turn < 4; turn++) await page.mouse.wheel(0, -800);
  await page.keyboard.up("Control");
  const edges = () => (parameters(page).get("zoom") ?? "").split("-").map(milliseconds);
  await expect.poll(() => edges()[1] - edges()[0]).toBeCloseTo(5, 1);
  const [fromMs] = edges();
  await drag(page, await onLane(page, 0.8), await onLane(page, 0.3));
  await expect.poll(() => edges()[0]).toBeGreaterThan(fromMs + 2);
});

function milliseconds(text) {
  const unitMs = { h: 3_600_000, m: 60_000, s: 1_000, ms: 1, us: 0.001 };
  const parts = [...text.matchAll(/([\d.]+)([a-z]+)/g)];
  return parts.reduce((sum, [, amount, unit]) => sum + amount * unitMs[unit], 0);
}

test("two fingers pinch to zoom", async ({ page, context }) => {
  await open(page, CRASH);
  const [x, y] = await onLane(page, 0.5);
  const devtools = await context.newCDPSession(page);
  const touch = (type, apart) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: apart ? [-1, 1].map((side, id) => ({ x: x + side * apart, y, id })) : [],
    });
  await touch("touchStart", 30);
  for (const apart of [50, 80, 120]) await touch("touchMove", apart);
  await touch("touchEnd");
  await expect(button(page, "Fit")).toBeEnabled();
});

test("a marked range has its own figures", async ({ page }) => {
  await open(page, CRASH);
  const whole = await figures(page, "default");
  await drag(page, await onLane(page, 0.5), await onLane(page, 0.6));
  await expect(page.getByRole("main")).toContainText("Figures for");
  await parameter(page, "range").not.toBeNull();
  // One partition is paused throughout, so the figure is the range's length.
  await expect
    .poll(async () => {
      const [fromMs, toMs] = parameters(page).get("range").split("-").map(milliseconds);
      return (await figures(page, "default")).paused_partition_ms - (toMs - fromMs);
    })
    .toBe(0);
  await button(page, "Count the whole run again").click();
  await expect.poll(() => figures(page, "default")).toEqual(whole);
});

test("an event is moved by dragging it, and by the arrow keys", async ({ page }) => {
  await open(page, CRASH);
  const chip = page.locator(".chip button");
  const { x, y } = await chip.boundingBox();
  await drag(page, [x + 10, y + 10], [x + 150, y + 60]);
  await expect(events(page)).toHaveText([/1:0\d.* kill c2/]);
  const dragged = await events(page).textContent();
  await chip.press("ArrowLeft");
  await expect(events(page)).not.toHaveText(dragged);
  await expect(chip).toBeFocused();
});

test("keys step to a rebalance and fit it", async ({ page }) => {
  await open(page, CRASH);
  await page.keyboard.press("n");
  await parameter(page, "select").toBe("rebalance:0:1");
  const [fromMs, toMs] = parameters(page).get("zoom").split("-").map(milliseconds);
  expect(fromMs).toBeGreaterThan(80_000);
  expect(toMs).toBeLessThan(92_000);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("previous or next rebalance");
});

test("playback can hurry through a quiet hour", async ({ page }) => {
  await open(page, CRASH.replace("120s", "2h").replace("40s", "1h"));
  await button(page, "Hurry through quiet stretches").click();
  await button(page, "Play").click();
  const nowMs = async () => Number(await playhead(page).getAttribute("aria-valuenow"));
  await expect.poll(nowMs).toBeGreaterThan(3_500_000);
});

test("lanes can be consumers, and lag one partition's", async ({ page }) => {
  await open(page, CRASH);
  const total = await pictures(page);
  await page.mouse.click(...(await onLane(page, 0.02)));
  await expect(page.getByRole("main")).toContainText("Delay of orders-1");
  await button(page, "Graph the whole group again").click();
  await expect.poll(() => pictures(page)).toEqual(total);
  await page.getByLabel("Show", { exact: true }).selectOption("By consumer");
  await expect.poll(() => pictures(page)).not.toEqual(total);
  await parameter(page, "lanes").toBe("consumers");
});

test("an overview of many lanes opens into single ones", async ({ page }) => {
  await open(page, CRASH.replace("partitions: 3", "partitions: 2000"));
  await button(page, "Show single lanes").click();
  await button(page, "Later lanes").click();
  await expect(page.getByRole("main")).toContainText(/Lanes [1-9]\d to \d+ of 2,?000/);
});

test("the table reaches a pause by keyboard", async ({ page }) => {
  await open(page, CRASH);
  await page.keyboard.press("t");
  const row = page.getByRole("row").filter({ hasText: /orders-1\s*0:40.*c2/ });
  await row.getByRole("button").press("Enter");
  await parameter(page, "select").toMatch(/^pause:0:1:/);
});

test("a chosen theme is remembered, and blocked storage breaks nothing", async ({ page }) => {
  await open(page, CRASH);
  await button(page, "Dark theme").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await page.reload();
  await button(page, "Dark theme").click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("on a phone, controls and explanations share the screen with a timeline", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, CRASH);
  await page.mouse.click(...(await onLane(page, 0.6)));
  await expect(page.getByRole("complementary", { name: "Inspector" })).toBeInViewport();
  await button(page, "Edit").click();
  await button(page, "Add consumer").first().click();
  await expect(events(page)).toHaveCount(2);
  await expect(panel(page, "default").getByRole("img")).toBeInViewport();
  await button(page, "More").click();
  await button(page, "Undo").click();
  await expect(events(page)).toHaveCount(1);
});
