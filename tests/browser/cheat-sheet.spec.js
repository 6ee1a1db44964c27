import { button, expect, expectAccessible, fillStorage, open, panel, test } from "./fixtures.js";

const SESSION = /The session times out/;
const front = (page, name) => page.getByRole("button", { name });
const backs = (page) => page.locator(".back").filter({ visible: true });

test("the keyboard turns a card and follows it to its run", async ({ page }) => {
  await open(page);
  await button(page, "Lessons").click();
  await page.getByRole("link", { name: /Cheat sheet/ }).click();
  await expect(front(page, SESSION)).toHaveAttribute("aria-expanded", "false");
  await expect(backs(page)).toHaveCount(0);
  await front(page, SESSION).press("Space");
  await expect(backs(page)).toHaveText([/Since 3\.0 it is 45\ss/]);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "See the run" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator(".lesson-text")).toContainText("Many tutorials give the session");
  await expect(panel(page, "kafka-2.8")).toBeVisible();
});

test("cards turn without motion for those who ask for none", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("cheat-sheet/");
  await front(page, SESSION).click();
  await expect(page.locator(".handled")).toHaveCSS("animation-name", "turn-over");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".handled")).toHaveCSS("animation-name", "none");
});

for (const [theme, width] of [
  ["light", 1440],
  ["dark", 360],
]) {
  test(`both sides are accessible, ${theme} at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ reducedMotion: "reduce", colorScheme: theme });
    await page.goto("cheat-sheet/");
    await expect(front(page, SESSION)).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    await expectAccessible(page);
    await button(page, "Turn all cards").click();
    await expect(backs(page)).toHaveCount(16);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

for (const language of ["en", "zh-Hans", "zh-Hant"]) {
  test(`in ${language}, all of it prints on one page`, async ({ page }) => {
    await page.goto(`cheat-sheet/?lang=${language}&theme=dark`);
    await expect(page.getByRole("main")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    expect(await page.locator("[data-text]").allTextContents()).not.toContain("");
    await page.emulateMedia({ media: "print" });
    await expect(backs(page)).toHaveCount(16);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
    for (const format of ["A4", "Letter"]) {
      expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
  });
}

test.describe("in a browser set to Hong Kong's Chinese", () => {
  test.use({ locale: "zh-HK" });

  test("the sheet follows it, and shares a choice with the page", async ({ page }) => {
    await page.goto("cheat-sheet/");
    await page.getByLabel("語言").selectOption("简体中文");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Kafka 再均衡速查表");
    await page.goto("./");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  });
});

test("the language can be changed when storage is full", async ({ page }) => {
  await fillStorage(page);
  await page.goto("cheat-sheet/");
  await page.getByRole("combobox").selectOption("zh-Hant");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
});
