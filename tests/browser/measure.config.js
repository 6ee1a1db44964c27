// The measurements of scripts/measure, which are no tests: a missed target is a row of the table.

import config from "./playwright.config.js";

export default { ...config, projects: undefined, testMatch: "measure.js", timeout: 600_000 };
