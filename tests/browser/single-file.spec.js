import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, groupscope, test } from "./fixtures.js";

test.use({ origins: ({ site }, use) => use([site, "file:"]) });

const TITLE = "</title></script><b>bold</b>";

test("the command's file opens from disk, acts, runs a worker and changes language", async ({
  page,
}, info) => {
  const scenario = {
    title: TITLE,
    topics: [{ name: "orders", partitions: 6, rate: 60 }],
    consumers: 3,
  };
  writeFileSync(info.outputPath("one.html"), groupscope(["html", "-"], JSON.stringify(scenario)));
  await page.goto(pathToFileURL(info.outputPath("one.html")).href);
  await expect(page.getByRole("combobox", { name: "Scenario" })).toContainText(TITLE);
  await page.getByRole("button", { name: "Add consumer" }).first().click();
  await expect(page.locator(".answer")).toContainText("c4 joined");
  await page.reload();
  await expect(page.locator(".answer")).toContainText("c4 joined");
  await page.getByRole("button", { name: "Logs", exact: true }).click();
  await page.getByRole("button", { name: "Try a sample incident" }).click();
  await expect(page.locator(".answer")).toContainText("billing rebalanced");
  await page.getByRole("combobox", { name: "Language" }).selectOption({ index: 1 });
  await expect(page.locator(".answer")).toContainText("再均衡");
});

test("on loopback, Share says that its link is local, and offers the file", async ({
  page,
  context,
}, info) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await page.getByRole("button", { name: "Add consumer" }).first().click();
  await expect(page.locator(".answer")).toContainText("c5 joined");
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("status")).toContainText("only on this machine");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as one page" }).click();
  await (await download).saveAs(info.outputPath("saved.html"));
  await page.goto(pathToFileURL(info.outputPath("saved.html")).href);
  await expect(page.locator(".answer")).toContainText("c5 joined");
});
