// Does everything that a lesson asks of its reader, in order, and checks what it promises.

import { readFileSync, readdirSync } from "node:fs";
import {
  button,
  events,
  expect,
  figures,
  panel,
  playhead,
  seek,
  submit,
  test,
} from "./fixtures.js";

const LESSONS = readdirSync(new URL("../../static/lessons", import.meta.url)).map((file) =>
  file.replace(".yaml", ""),
);
const DESCRIBED = new URL("../data/imports/samples/describe-4x-three-views.txt", import.meta.url);

const press = (page, name) => () => button(page, name).click();
const killPod = (page) => () =>
  page
    .getByRole("button", { name: /^Kill pod-/, disabled: false })
    .first()
    .click();
const why = (page) => page.locator(".why h3");
const now = async (page) => Number(await playhead(page).getAttribute("aria-valuenow")) / 1000;

const fillIn = (page, opener, values) => async () => {
  await opener.click();
  await submit(page, values);
};
const settings = (page, values) => fillIn(page, button(page, "All settings…"), values);
const editEvent = (page, line, values) =>
  fillIn(page, events(page).filter({ hasText: line }).getByRole("button").first(), values);

/** The figures of the named panels once `act` has changed a panel's head, and how much each grew. */
async function effect(page, act, ...names) {
  const heads = () => page.locator(".panel .figures, .panel .remarks").allTextContents();
  const all = () => Promise.all(names.map((name) => figures(page, name)));
  const [headsBefore, before] = [await heads(), await all()];
  await act();
  await expect.poll(heads).not.toEqual(headsBefore);
  return (await all()).map((after, place) => {
    const growth = Object.keys(after).map((it) => [it, after[it] - (before[place][it] ?? 0)]);
    return { ...after, more: Object.fromEntries(growth) };
  });
}

/** Where on the screen a moment is. It moves the playhead there. */
async function xOf(page, seconds) {
  await seek(page, seconds);
  // A click lands on a whole pixel of the scrubber.
  const { width } = await playhead(page).boundingBox();
  const pixelSeconds = Number(await playhead(page).getAttribute("aria-valuemax")) / 1000 / width;
  await expect.poll(async () => Math.abs((await now(page)) - seconds)).toBeLessThan(pixelSeconds);
  return (await page.locator(".plot .playhead").first().boundingBox()).x;
}

async function clickLanes(page, seconds) {
  const plot = page.locator(".plot").first();
  const x = await xOf(page, seconds);
  await plot.click({ position: { x: x - (await plot.boundingBox()).x, y: 40 } });
}

const dragChip = (page, chip, fromSeconds, toSeconds) => async () => {
  const by = -(await xOf(page, fromSeconds)) + (await xOf(page, toSeconds));
  await chip.hover();
  const { x, y, width, height } = await chip.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + by, y + height / 2, { steps: 3 });
  await page.mouse.up();
};
const chips = (page, label) => page.locator(".chip button", { hasText: label });

const TASKS = {
  async "rebalance-try-add"(page) {
    const [it] = await effect(page, press(page, "Add consumer"), "billing");
    // Each of the six is loaded again, which takes a second.
    expect(it.more.paused_partition_ms).toBeGreaterThan(6 * 1000);
  },
  async "rebalance-try-stop"(page) {
    const [it] = await effect(page, press(page, "Stop c1"), "billing");
    expect(it.more.moved).toBeGreaterThan(1);
  },
  async "rebalance-try-expand"(page) {
    const [it] = await effect(page, press(page, "Expand orders"), "billing");
    expect(it.longest_pause_ms).toBeGreaterThan(10_000);
  },
  async "rebalance-try-why"(page) {
    await clickLanes(page, 33.5);
    await expect(why(page)).toContainText("Paused");
    await expect(why(page)).toBeVisible();
  },
  async "join-try-dead"(page) {
    const killedAt = await now(page);
    await effect(page, press(page, "Kill c1"));
    await seek(page, killedAt + 5);
    await effect(page, press(page, "Add consumer"));
    await clickLanes(page, killedAt + 20);
    await expect(why(page)).toContainText("c1’s session to run out");
  },
  async "assignors-try-stop"(page) {
    const [it] = await effect(page, press(page, "Stop c1"), "billing");
    expect(it.moved).toBeGreaterThan(0);
    expect(it.longest_pause_ms).toBeLessThan(4000);
  },
  async "assignors-try-expand"(page) {
    const [it] = await effect(page, press(page, "Expand orders"), "billing");
    expect(it.more.rebalances).toBe(1);
    expect(it.longest_pause_ms).toBeLessThan(9000);
    expect(it.skipped ?? 0).toBe(0);
  },
  async "cooperative-try-stop"(page) {
    const [it] = await effect(page, press(page, "Stop c1"), "cooperative");
    expect(it.more.rebalances).toBe(1);
  },
  async "cooperative-try-callback"(page) {
    const act = settings(page, { "Assign callback": "2s" });
    const [eager, cooperative] = await effect(page, act, "eager", "cooperative");
    expect(cooperative.paused_partition_ms).toBeLessThan(eager.paused_partition_ms);
  },
  async "heartbeats-try-shorter"(page) {
    await effect(page, press(page, "Try it beside this run"));
    const [long, short] = await Promise.all(SESSIONS.map((name) => figures(page, name)));
    expect(short.paused_partition_ms).toBeLessThan(long.paused_partition_ms / 3);
  },
  async "heartbeats-try-freeze"(page) {
    await seek(page, 1);
    const values = { "What happens": { label: "Freeze" }, "For how long": "20s" };
    const act = fillIn(page, button(page, "More events for c1"), values);
    const [long, short] = await effect(page, act, ...SESSIONS);
    expect([long.evictions, short.evictions]).toEqual([0, 1]);
  },
  async "storm-try-add"(page) {
    const act = press(page, "Add consumer");
    const [small, large] = await effect(page, act, "small-batches", "as-it-was");
    expect(small.more.rebalances).toBe(1);
    expect(small.longest_pause_ms).toBeLessThan(large.longest_pause_ms);
  },
  async "storm-try-limit"(page) {
    const [it] = await effect(page, settings(page, { "max.poll.interval.ms": "10m" }), "as-it-was");
    expect(it.evictions).toBe(0);
  },
  async "commits-try-drag"(page) {
    const [it] = await effect(page, dragChip(page, chips(page, "c2"), 38, 36), "auto-commit");
    expect(it.more.duplicates).toBeLessThan(0);
  },
  async "commits-try-each"(page) {
    const act = settings(page, { "Commit style": "after_record" });
    const [it] = await effect(page, act, "auto-commit");
    expect(it.duplicates).toBeLessThan(2);
  },
  async "keys-try-follow"(page) {
    const menu = page.getByRole("combobox", { name: "Follow a record key" });
    const [key] = await menu.locator("option").allTextContents();
    await menu.selectOption({ label: key });
    await expect(page.getByText(new RegExp(`^${key} (moved|stayed)`))).toBeVisible();
  },
  async "keys-try-drain"(page) {
    const counts = async () => {
      const remark = await panel(page, "billing").getByText(/keys/).textContent();
      return remark.match(/\b\d+\b/g).map(Number);
    };
    const before = await counts();
    await effect(page, fillIn(page, button(page, "Edit topic orders"), { Backlog: "0" }));
    const after = await counts();
    // The last number is of keys out of order, and is left out where there are none.
    const last = before.length - 1;
    expect(after.slice(0, last)).toEqual(before.slice(0, last));
    expect(after[last] ?? 0).toBeLessThan(before[last]);
  },
  async "deploys-try-quick"(page) {
    const act = editEvent(page, "deploy", { Downtime: "1s" });
    const [fixed, cooperative] = await effect(page, act, "static", "cooperative");
    expect(fixed.paused_partition_ms).toBeLessThan(cooperative.paused_partition_ms);
  },
  async "deploys-try-kill"(page) {
    for (const it of await effect(page, press(page, "Kill c1"), "static", "cooperative")) {
      expect(it.more.paused_partition_ms).toBeGreaterThan(2 * 42_000);
    }
  },
  async "groups-try-earliest"(page) {
    const [it] = await effect(page, editEvent(page, "0:52", { "Reset to": "earliest" }), "billing");
    // All that was written, at 20 a second, before c1 stopped at 0:40.
    expect(it.duplicates).toBeGreaterThan(790);
  },
  async "groups-try-latest"(page) {
    const [it] = await effect(page, editEvent(page, "0:52", { "Reset to": "latest" }), "billing");
    expect(it.skipped / 20).toBeCloseTo(52 - 40, 0);
  },
  async "groups-try-late"(page) {
    const [it] = await effect(page, dragChip(page, chips(page, "reset").last(), 52, 75), "billing");
    expect([it.duplicates, it.skipped ?? 0]).toEqual([0, 0]);
  },
  async "kip-848-try-expand"(page) {
    const act = press(page, "Expand orders");
    const [modern, classic] = await effect(page, act, "kip-848", "cooperative");
    expect(modern.more.paused_partition_ms).toBeLessThan(4 * 15_000);
    expect(classic.more.paused_partition_ms).toBeGreaterThan(4 * 120_000);
  },
  async "diagnose-try-owners"(page) {
    const owners = page.locator(".describe tbody td:last-child");
    await expect(owners).toHaveText([/c\d/, /c\d/, /c\d/, /c\d/]);
    await seek(page, 42);
    await expect(owners).toHaveText(["-", "-", "-", "-"]);
    await expect(owners.first()).toBeVisible();
  },
  async "diagnose-try-paste"(page) {
    await button(page, "Paste your group").click();
    await page.getByLabel("Settings and tool output 1").fill(readFileSync(DESCRIBED, "utf8"));
    await button(page, "Simulate this group").click();
    await expect(button(page, "Expand receipts")).toBeVisible();
  },
  async "repeats-try-kill"(page) {
    for (const it of await effect(page, press(page, "Kill c1"), ...COMMITTERS)) {
      expect(it.more.duplicates).toBeGreaterThan(0);
    }
  },
  async "repeats-try-idempotent"(page) {
    const act = settings(page, { "Idempotent handler": "true" });
    for (const it of await effect(page, act, ...COMMITTERS)) {
      expect(it.rejected_repeats).toBe(it.duplicates);
    }
  },
  async "grace-try-kill"(page) {
    for (const it of await effect(page, killPod(page), "long-grace", "small-batch")) {
      expect(it.more.duplicates).toBeGreaterThan(0);
    }
  },
  async "probe-try-kill"(page) {
    for (const it of await effect(page, killPod(page), "probe", "no-probe")) {
      expect(it.more.restarts).toBe(1);
    }
  },
  async "autoscaler-try-add"(page) {
    const [it] = await effect(page, press(page, "Add pod"), "at-once");
    expect(it.peak_pods).toBe(13);
  },
  async "crossing-try-stop"(page) {
    const [eager, cooperative] = await effect(page, press(page, "Stop c1"), "eager", "cooperative");
    expect(cooperative.more.paused_partition_ms).toBeLessThan(eager.more.paused_partition_ms);
  },
};
const SESSIONS = ["crash", "crash, session.timeout.ms 10000"];
const COMMITTERS = ["commit-on-revoke", "cooperative"];

for (const [where, query, viewport] of [
  ["the page", "", { width: 1440, height: 900 }],
  ["an embed", "?embed", { width: 700, height: 1400 }],
]) {
  test(`every task of every lesson can be done in ${where}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    const done = [];
    for (const lesson of LESSONS) {
      await page.goto(`./${query}#lesson=${lesson}&step=99`);
      const tasks = page.locator(`[data-task^="${lesson}-try-"]`);
      await expect(tasks.first()).toBeVisible();
      await expect(page).toHaveURL(new RegExp(`#s=.*lesson=${lesson}`));
      for (const task of await tasks.evaluateAll((all) => all.map((it) => it.dataset.task))) {
        await test.step(task, () => TASKS[task](page));
        done.push(task);
      }
    }
    if (!query) expect(done.sort()).toEqual(Object.keys(TASKS).sort());
  });
}
