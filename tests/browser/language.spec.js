import { expect, open, test } from "./fixtures.js";

const HAN = /\p{Script=Han}/u;
const headline = (page) => page.getByRole("main").getByRole("heading", { level: 2 }).first();

test("English fetches no catalogue; a chosen language is fetched and remembered", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".ftl") && fetched.push(request.url()));
  await open(page);
  expect(fetched).toEqual([]);
  await page.getByLabel("Language").selectOption("简体中文");
  await expect(headline(page)).toHaveText(HAN);
  await expect(page).toHaveTitle(/^先扩容，再崩溃/);
  await expect(page.getByText("本译文由语言模型撰写")).toBeVisible();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
});

test.describe("in a browser set to Taiwan's Chinese", () => {
  test.use({ locale: "zh-TW" });

  test("the page follows it, unless the link says otherwise", async ({ page }) => {
    await open(page);
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
    await expect(headline(page)).toHaveText(HAN);
    await page.goto("./?lang=en");
    await expect(headline(page)).toContainText("partitions");
  });
});
