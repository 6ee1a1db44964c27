import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, open, test } from "./fixtures.js";

test("200 random scenarios give the native traces, byte for byte", async ({ page }) => {
  test.setTimeout(15 * 60_000); // It may have to compile the Rust tests.
  const folder = mkdtempSync(join(tmpdir(), "groupscope-traces-"));
  execFileSync(
    "cargo",
    ["test", "--quiet", "--test=suite", "--", "--ignored", "write_native_traces"],
    {
      env: { ...process.env, TRACES_FOLDER: folder },
    },
  );
  const files = (ending) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(ending))
      .sort()
      .map((name) => readFileSync(join(folder, name)));
  const jobs = files(".job").map((bytes) => bytes.toString("latin1"));
  const native = files(".trace").map((bytes) => createHash("sha256").update(bytes).digest("hex"));
  rmSync(folder, { recursive: true });
  expect(new Set(native).size).toBe(200);

  await open(page);
  const inBrowser = await page.evaluate(async (jobs) => {
    const engine = await import(new URL("groupscope-worker.js", location.href).href);
    await engine.default();
    const PROGRESS = 0; // A reply's first byte is its place in `Reply`.
    const digests = [];
    for (const job of jobs) {
      const traces = [];
      const bytes = Uint8Array.from(job, (character) => character.charCodeAt(0));
      engine.perform(bytes, (reply) => reply[0] !== PROGRESS && traces.push(reply));
      const digest = await crypto.subtle.digest("SHA-256", await new Blob(traces).arrayBuffer());
      digests.push(
        Array.from(new Uint8Array(digest), (it) => it.toString(16).padStart(2, "0")).join(""),
      );
    }
    return digests;
  }, jobs);
  expect(inBrowser).toEqual(native);
});
