import { readFileSync } from "node:fs";
import {
  button,
  events,
  expect,
  figures,
  groupscope,
  open,
  panel,
  pictures,
  playhead,
  seek,
  test,
} from "./fixtures.js";

test("a shared link opens the same picture elsewhere", async ({ page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  await button(page, "Add consumer").click();
  await seek(page, 70);
  await button(page, "Zoom in").click();
  await button(page, "Share").click();
  await expect(page.getByRole("status")).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(page.url());

  const elsewhere = await browser.newPage({ viewport: page.viewportSize() });
  await elsewhere.goto(link);
  await expect(events(elsewhere)).toHaveCount(3);
  await expect.poll(() => pictures(elsewhere)).toEqual(await pictures(page));
  const now = await playhead(page).getAttribute("aria-valuenow");
  await expect(playhead(elsewhere)).toHaveAttribute("aria-valuenow", now);
  await elsewhere.close();
});

test("a reload loses nothing", async ({ page }) => {
  await open(page);
  await button(page, "Kill c1").click();
  await expect(events(page)).toHaveCount(3);
  const before = await pictures(page);
  await page.reload();
  await expect.poll(() => pictures(page)).toEqual(before);
});

test("a damaged link says so and offers the default scenario", async ({ page }) => {
  await open(page);
  const damaged = page.url().slice(0, -40);
  await page.goto("about:blank");
  await page.goto(damaged);
  await expect(page.getByRole("alert")).toContainText(/damaged/i);
  expect(page.url()).toBe(damaged);
  await button(page, "Open the default scenario").click();
  await expect(panel(page, "eager")).toBeVisible();
});

test("a damaged link pasted over an edited scenario does not lose it", async ({ page }) => {
  await open(page);
  await button(page, "Kill c1").click();
  await page.goto("./#s=1.nonsense");
  await button(page, "Back to my scenario").click();
  await expect(events(page)).toHaveCount(3);
});

test("names with markup stay text", async ({ page }) => {
  const name = "<img src=x>";
  await open(page, `{topics: [{name: t, partitions: 2}], consumers: ["${name}"]}`);
  await expect(button(page, `Kill ${name}`)).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
});

for (const name of ["scale-out-then-crash", "kill-one-of-25", "poll-storm"]) {
  test(`${name} from the menu has the command line's figures`, async ({ page }) => {
    const file = new URL(`../../static/scenarios/${name}.yaml`, import.meta.url);
    const yaml = readFileSync(file, "utf8");
    const { variants } = JSON.parse(groupscope(["run", "-", "--json"], yaml));
    await open(page);
    const title = /^title: "?(.*?)"?$/m.exec(yaml)[1];
    await page.getByLabel("Scenario", { exact: true }).selectOption(title);
    // A longer run goes to the worker, and the old panels stay until it is back.
    await expect.poll(() => page.title()).toContain(title);
    for (const variant of variants) {
      await expect(panel(page, variant.name)).toBeVisible();
      const shown = await figures(page, variant.name);
      expect(Object.keys(shown)).toContain("peak_delay_ms");
      expect(variant.metrics).toMatchObject(shown);
    }
  });
}
