// Measures the built page against its targets, and adds a row for each to target/measure/page.md.

import { appendFileSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { button, expect, groupscope, open, test } from "./fixtures.js";

const file = (path) => new URL(`../../${path}`, import.meta.url);
const scenario = (name) => readFileSync(file(`static/scenarios/${name}.yaml`), "utf8");
const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

function row(measure, target, measured, isMet) {
  const verdict = { true: "met", false: "**missed**" }[isMet] ?? "";
  const line = `| ${measure} | ${target} | ${measured} | ${verdict} |\n`;
  appendFileSync(file("target/measure/page.md"), line);
}

test("the engine in Chromium against native", async ({ page }) => {
  await open(page);
  const job = [...readFileSync(file("target/measure/job"))];
  const bestMs = await page.evaluate(async (job) => {
    const engine = await import(new URL("groupscope-worker.js", location.href).href);
    await engine.default();
    const times = Array.from({ length: 8 }, () => {
      const start = performance.now();
      engine.perform(Uint8Array.from(job), () => {});
      return performance.now() - start;
    });
    return Math.min(...times);
  }, job);
  const nativeMs = Number(readFileSync(file("target/measure/job-native-ms"), "utf8"));
  const ratio = bestMs / nativeMs;
  const measured = `${ratio.toFixed(1)}× (${bestMs.toFixed(0)} ms against ${nativeMs.toFixed(0)} ms)`;
  row("The engine in Chromium against native", "at most 2×", measured, ratio <= 2);
});

test("click to repainted timelines", async ({ page }) => {
  await open(page, scenario("deploy-12x48"));
  const times = [];
  for (let click = 0; click < 11; click++) {
    const time = await button(page, "Add consumer").evaluate(async (add) => {
      const frame = () => new Promise(requestAnimationFrame);
      const count = () => document.querySelectorAll(".events li").length;
      const before = count();
      await frame();
      const start = performance.now();
      add.click();
      do await frame();
      while (count() === before);
      // A task queued in a frame runs once the browser has painted it.
      await new Promise(setTimeout);
      return performance.now() - start;
    });
    times.push(time);
    await button(page, "Undo").click();
  }
  const median = percentile(times, 0.5);
  const measured = `median ${median.toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`;
  row("Click to repainted timelines, 12x48", "50 ms", measured, median <= 50);
});

test("frames of a large run", async ({ page }) => {
  // Adds up, for each frame, its callbacks and the rendering that they queue as microtasks.
  await page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    window.scriptMs = new Map();
    window.longestTaskMs = 0;
    new PerformanceObserver((tasks) => {
      const lengths = tasks.getEntries().map((task) => task.duration);
      window.longestTaskMs = Math.max(window.longestTaskMs, ...lengths);
    }).observe({ type: "longtask" });
    window.requestAnimationFrame = (callback) =>
      request(async (frame) => {
        const start = performance.now();
        callback(frame);
        for (let turn = 0; turn < 100; turn++) await null;
        const spent = performance.now() - start;
        window.scriptMs.set(frame, (window.scriptMs.get(frame) ?? 0) + spent);
      });
  });
  await page.goto(`./${new URL(groupscope(["link", "-"], scenario("deploy-1000x10000"))).hash}`);
  await expect(page.locator(".panel canvas").first()).toBeVisible({ timeout: 500_000 });
  const [shownMs, blockedMs] = await page.evaluate(async () => {
    await new Promise(setTimeout);
    return [performance.now(), window.longestTaskMs];
  });
  const shown = `${(shownMs / 1000).toFixed(1)} s`;
  row("Link to first timelines, 1000x10000", "4 s", shown, shownMs <= 4000);
  row("Longest task meanwhile", "200 ms", `${blockedMs.toFixed(0)} ms`, blockedMs <= 200);

  const framesOf = (keys) =>
    page.evaluate(async (keys) => {
      window.scriptMs.clear();
      for (const key of keys) {
        const press = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
        await new Promise((done) =>
          requestAnimationFrame(() => done(key && document.body.dispatchEvent(press))),
        );
      }
      await new Promise(setTimeout);
      return [...window.scriptMs.values()];
    }, keys);
  const repeat = (keys, times) => [...keys.repeat(times)];
  const zoom = await framesOf(repeat("++++++++--------", 6));
  await framesOf([..."+++"]);
  const pan = await framesOf(repeat("ddddddddaaaaaaaa", 6));
  const playback = await framesOf([" ", ...Array(120).fill(""), " "]);

  const worst = Object.entries({ pan, zoom, playback }).map(([name, frames]) => ({
    name,
    ms: percentile(frames, 0.95),
  }));
  const measured = worst.map(({ name, ms }) => `${name} ${ms.toFixed(1)} ms`).join("; ");
  const isMet = worst.every(({ ms }) => ms < 16);
  row("Script time of 95% of frames, 1000x10000", "under 16 ms", measured, isMet);
});

test("everything fetched before the first timeline", async ({ page, site }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector(".panel canvas")) window.firstTimelineMs ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  });
  await open(page);
  const addresses = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter((entry) => entry.startTime < window.firstTimelineMs)
      .map((entry) => entry.name),
  );
  const paths = ["index.html", ...addresses.map((address) => address.slice(site.length))];
  const sizes = [...new Set(paths)].map(
    (path) => gzipSync(readFileSync(file(`dist/${path}`)), { level: 9 }).length,
  );
  const kB = sizes.reduce((sum, size) => sum + size) / 1000;
  const measured = `${kB.toFixed(0)} kB in ${sizes.length} files`;
  row("Fetched before the first timeline, gzipped", "600 kB", measured, kB <= 600);
});

test("a sweep", async ({ page }) => {
  const threeVariants = scenario("deploy-12x48").replace(/^.*name: static.*\n/m, "");
  const link = new URL(groupscope(["link", "-"], threeVariants)).hash;
  await page.goto(`./${link}&sweep=consumer.on_assign%3D0s..1100ms`);
  await expect(page.locator(".sweep canvas")).toBeVisible();
  const start = Date.now();
  await page.locator(".sweep .verdicts").waitFor({ timeout: 50_000 });
  const seconds = (Date.now() - start) / 1000;
  row("A sweep of 12 points, 3 variants, 10 seeds", "2 s", `${seconds.toFixed(1)} s`, seconds <= 2);
});
