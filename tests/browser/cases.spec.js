// Incidents whose right outcome is known, in every language. Each file's header tells its story.

import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, groupscope, test } from "./fixtures.js";

const MINUTE_MS = 60_000;
const HAN = /\p{Script=Han}/u;
const WORDS = {
  en: { search: "Find better settings", cost: "Cost", needless: "Nothing is worth changing" },
  "zh-Hans": { search: "寻找更好的配置", cost: "代价", needless: "没有值得修改的配置" },
  "zh-Hant": { search: "尋找更好的設定", cost: "代價", needless: "沒有值得修改的設定" },
};

/** The costliest cause, and the bounds of the first panel's peak delay in minutes. */
const VERDICTS = [
  ["verdict-waits-for-the-departed", "waits-for-departed", 19, 21],
  ["verdict-far-behind", "capacity", 70, 90],
  ["verdict-unread-partitions", "unread-partitions", 2.9, 3.1],
  ["verdict-session-expires", "session-expired", 0.1, 0.4],
];

async function openCase(page, name, language) {
  const yaml = readFileSync(new URL(`../data/cases/${name}.yaml`, import.meta.url), "utf8");
  await page.goto(`./?lang=${language}${new URL(groupscope(["link", "-"], yaml)).hash}`);
  await page.locator("#tab-advice").click({ timeout: 60_000 });
}

/** A missing message shows as its key, and a missing argument in braces. */
async function expectWorded(locator, language) {
  const text = await locator.innerText();
  expect(text).not.toMatch(/[{}]|\b(findings?|advice|figure|step)-[a-z]/);
  expect(HAN.test(text)).toBe(language !== "en");
}

for (const [language, words] of Object.entries(WORDS)) {
  for (const [name, cause, least, most] of VERDICTS) {
    test(`${name} in ${language}`, async ({ page }) => {
      await openCase(page, name, language);
      const first = page.locator("[data-finding]").first();
      await expect(first).toHaveAttribute("data-finding", cause);
      await expect(first.locator(".cost")).toContainText(words.cost);
      await expectWorded(first, language);
      await expectWorded(page.locator(".headline h2"), language);
      const delay = page.locator("[data-figure=peak_delay_ms] data").first();
      const minutes = Number(await delay.getAttribute("value")) / MINUTE_MS;
      expect(minutes).toBeGreaterThan(least);
      expect(minutes).toBeLessThan(most);
    });
  }

  test(`advice-poll-interval-untried in ${language}`, async ({ page }) => {
    test.slow();
    await openCase(page, "advice-poll-interval-untried", language);
    await expectAccessible(page);
    await button(page, words.search).click();
    const best = page.locator(".suggestion").first();
    await expect(best.locator("summary")).toContainText("max.poll.interval.ms", {
      timeout: 120_000,
    });
    await expectWorded(page.getByRole("dialog"), language);
    await expectAccessible(page, "dialog");
  });

  test(`advice-healthy-group in ${language}`, async ({ page }) => {
    test.slow();
    await openCase(page, "advice-healthy-group", language);
    await expect(page.locator("[data-risk=false]")).toHaveCount(0);
    await button(page, words.search).click();
    await expect(page.getByRole("dialog")).toContainText(words.needless, { timeout: 120_000 });
    await expect(page.locator(".suggestion")).toHaveCount(0);
  });
}
