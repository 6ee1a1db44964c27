// The main flow in the system's Firefox and WebKit. Playwright drives only its own builds of those,
// so here it just runs the tests, and WebDriver drives.

import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Builder, By } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { expect, groupscope, serve, test } from "./fixtures.js";

const shell = (command) => execFileSync("sh", ["-c", command], { encoding: "utf8" }).trim();
const ENGINES = {
  Firefox: [
    "geckodriver",
    () => ({
      browserName: "firefox",
      "moz:firefoxOptions": { binary: shell("command -v firefox-esr") },
    }),
  ],
  WebKit: [
    "WebKitWebDriver",
    () => ({
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": {
        binary: shell("ls /usr/lib/*/webkit2gtk-*/MiniBrowser | tail -n 1"),
        args: ["--automation"],
      },
    }),
  ],
};
const SCENARIO = "topics: [{name: orders, partitions: 6, rate: 60}]\nconsumers: 3\n";

async function mainFlow(driver, site, folder) {
  const sees = (selector, text) =>
    expect
      .poll(
        () =>
          driver.executeScript(
            "return document.querySelector(arguments[0])?.textContent ?? ''",
            selector,
          ),
        { timeout: 30_000 },
      )
      .toMatch(text);
  const press = async (label) => {
    // Under WebKit's driver, a click that follows another at once is lost.
    await driver.sleep(1_000);
    const locator = By.xpath(`//button[starts-with(normalize-space(), '${label}')]`);
    await (await driver.wait(async () => (await driver.findElements(locator))[0], 30_000)).click();
  };
  await driver.manage().window().setRect({ width: 1440, height: 900 });
  await driver.get(groupscope(["link", "-", "--base", site], SCENARIO).trim());
  for (const [label, event] of [
    ["Add consumer", /add c4/],
    ["Kill", /kill c1/],
    ["Expand", /expand orders/],
  ]) {
    await press(label);
    await sees(".sidebar", event);
  }
  await press("Share");
  await sees(".app ~ .notice[role=status]", /[Ll]ink/);
  const link = await driver.getCurrentUrl();
  await driver.get("about:blank");
  await driver.get(link);
  await sees(".sidebar", /expand orders/);
  await press("Logs");
  await press("Try a sample");
  await sees(".answer", /billing rebalanced/);

  writeFileSync(
    `${folder}/index.html`,
    `<!doctype html><iframe width="900" height="600" src="${site}?embed=1${new URL(link).hash}"></iframe>`,
  );
  await serve(folder, "/", {}, async (host) => {
    await driver.get(host);
    await driver.switchTo().frame(0);
    await sees(".compact .answer", /\w/);
    await driver.switchTo().defaultContent();
  });

  writeFileSync(`${folder}/one.html`, groupscope(["html", link]));
  await driver.get(pathToFileURL(`${folder}/one.html`).href);
  await sees(".sidebar", /expand orders/);
  await press("Advice");
  await press("Find better settings");
  await sees("dialog", /settings were (tried|played)/);
}

for (const [engine, [command, capabilities]] of Object.entries(ENGINES)) {
  test(`${engine}: add, kill, expand, share, a worker, an embed and the single file`, async ({
    site,
  }, info) => {
    const port = await findFreePort("127.0.0.1");
    const server = spawn(command, [`--port=${port}`, "--host=127.0.0.1"], { stdio: "ignore" });
    let driver;
    try {
      await waitForServer(`http://127.0.0.1:${port}`, 20_000);
      driver = await new Builder()
        .usingServer(`http://127.0.0.1:${port}`)
        .withCapabilities(capabilities())
        .build();
      mkdirSync(info.outputPath("host"), { recursive: true });
      await mainFlow(driver, site, info.outputPath("host"));
    } finally {
      await driver?.quit();
      server.kill();
    }
  });
}
