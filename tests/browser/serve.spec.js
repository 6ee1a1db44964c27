import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { COMMAND, expect, test } from "./fixtures.js";

test.use({ origins: ["http://127.0.0.1:"] });

test("serve opens the page on a file's scenario, and serves nothing else", async ({
  page,
}, info) => {
  const cwd = info.outputPath("folder");
  mkdirSync(cwd, { recursive: true });
  writeFileSync(
    `${cwd}/mine.yaml`,
    "title: Mine\ntopics: [{name: t, partitions: 2}]\nconsumers: 1\n",
  );
  const server = spawn(COMMAND, ["serve", "mine.yaml", "--port", "0"], { cwd });
  try {
    const address = String((await once(server.stdout, "data"))[0]).trim();
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#s=/);
    await page.goto(address);
    await expect(page).toHaveTitle(/Mine/);
    await page.getByRole("button", { name: "Logs", exact: true }).click();
    await page.getByRole("button", { name: "Try a sample incident" }).click();
    await expect(page.locator(".answer")).toContainText("billing rebalanced", { timeout: 45_000 });
    const status = async (/** @type {string} */ path) =>
      (await fetch(new URL(path, address))).status;
    expect(await Promise.all(["cheat-sheet/", "embed.js", "mine.yaml"].map(status))).toEqual([
      200, 200, 404,
    ]);
    const script = new URL("embed.js", address);
    const headers = { "If-None-Match": (await fetch(script)).headers.get("ETag") };
    expect((await fetch(script, { headers })).status).toBe(304);
  } finally {
    server.kill();
  }
});
