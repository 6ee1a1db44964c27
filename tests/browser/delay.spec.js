// The graph of delay or lag, and the promise that is drawn on it.

import { readFileSync } from "node:fs";
import {
  button,
  expect,
  expectAccessible,
  figures,
  groupscope,
  open,
  panel,
  pictures,
  submit,
  test,
} from "./fixtures.js";

const CRASH = `
duration: 2m
topics: [{name: orders, partitions: 4, rate: 40}]
consumers: 2
events: [{at: 30s, kill: c2}]
compare: [{name: patient}, {name: hasty, config: {session.timeout.ms: 10000}}]
`;
const PROMISED = `expect: {peak_delay_ms: 25s}${CRASH}`;

const graph = (page) => page.getByRole("combobox", { name: "Graph" });
const promise = (page, name) => panel(page, name).locator(".promise");

async function exported(page, name) {
  await button(page, "Export").click();
  const download = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("button", { name }).click();
  const text = readFileSync(await (await download).path(), "utf8");
  await page.keyboard.press("Escape");
  return text;
}

test("delay leads each panel, and its graph tells the delay under the pointer", async ({
  page,
}) => {
  await open(page, CRASH);
  const [{ metrics }] = JSON.parse(groupscope(["run", "-", "--json"], CRASH)).variants;
  const [first] = Object.entries(await figures(page, "patient"));
  expect(first).toEqual(["peak_delay_ms", metrics.peak_delay_ms]);

  const plot = panel(page, "patient").locator(".plot");
  const { width, height } = await plot.boundingBox();
  await plot.hover({ position: { x: width * 0.55, y: height - 8 } });
  const tip = page.locator(".tooltip");
  await expect(tip).toContainText(/delay: \d+\ss/);
  const [, second, delay] = /1:(\d\d\.\d).*delay: (\d+)/s.exec(await tip.innerText());
  // The oldest record was written when c2 was killed, at 0:30.
  expect(Math.abs(Number(second) + 30 - Number(delay))).toBeLessThan(1);
});

test("the choice of lag reaches the pictures, the key, the link and the export", async ({
  page,
}) => {
  await open(page, CRASH);
  const before = await pictures(page);
  await expect(page.locator(".key")).toContainText("delay");
  expect(await exported(page, /SVG/)).toContain(">delay<");

  await graph(page).selectOption("Graph lag");
  await expect(page.locator(".key")).toContainText("lag");
  await expect(page.locator(".key")).not.toContainText("delay");
  (await pictures(page)).forEach((picture, index) => expect(picture).not.toBe(before[index]));
  expect(await exported(page, /SVG/)).toContain(">lag<");
  await expect(page).toHaveURL(/graph=lag/);
  await page.reload();
  await expect(page.locator(".key")).toContainText("lag");
});

test("a lesson that speaks of the lag graph shows it", async ({ page }) => {
  await page.goto("./#lesson=commits&step=1");
  await expect(page.locator(".lesson")).toContainText("sawtooth in the lag");
  await expect(page).toHaveURL(/graph=lag/);
});

test("a promise is set in a form, judged in each panel, and taken back", async ({ page }) => {
  await open(page, CRASH);
  await expect(page.locator(".promise")).toHaveCount(0);
  await page.getByRole("tab", { name: "Advice" }).click();
  await button(page, "Set a promise…").click();
  await submit(page, { "Peak delay": "soon" });
  await expect(page.getByRole("alert")).toContainText("Peak delay: Expected a duration");
  await expect(page.getByLabel("Peak delay")).toHaveAttribute("aria-invalid", "true");
  await expectAccessible(page, "dialog");

  await submit(page, { "Peak delay": "25s", Lost: "0" });
  await expect(promise(page, "patient")).toHaveText(
    /^Promise broken in this run: 4\d\ss peak delay \(at most 25\ss\)$/,
  );
  await expect(promise(page, "hasty")).toContainText(/Promise kept.*0 lost \(at most 0\)/);
  await expectAccessible(page);

  await button(page, "Set a promise…").click();
  await submit(page, { "Peak delay": "", Lost: "" });
  await expect(page.locator(".promise")).toHaveCount(0);
  await page.getByRole("button", { name: "YAML" }).click();
  await expect(page.locator(".editor textarea")).not.toHaveValue(/expect/);
});

test("a variant can promise otherwise, and exports say so", async ({ page }) => {
  await open(page, PROMISED);
  await panel(page, "patient").getByRole("button").click();
  await submit(page, { "Peak delay": "1m" });
  await expect(promise(page, "patient")).toContainText(/Promise kept.*at most 60\ss/);
  await expect(promise(page, "hasty")).toContainText(/Promise kept.*at most 25\ss/);
  expect(await exported(page, /SVG/)).toMatch(/promised: 60\ss.*promised: 25\ss/s);
  expect(await exported(page, /Markdown/)).toMatch(/hasty\*\*: Promise kept/);
});
