// Runs tests on any checkout: `node scripts/test.mjs all | unit | e2e [the runner's arguments]`.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installChromium } from "./steps/browser.mjs";
import { buildApp, generatePrismaClient } from "./steps/build.mjs";
import { installPackages } from "./steps/install.mjs";
import { compileKernels } from "./steps/kernels.mjs";
import { fail, toolSucceeds } from "./steps/run.mjs";

/** Calls `run` with a file for the runner's JSON report, and `count` with that report. */
function tally(run, count) {
  const folder = mkdtempSync(join(tmpdir(), "fourteen-report-"));
  const file = join(folder, "report.json");
  const succeeded = run(file);
  const { passed, failed } = existsSync(file)
    ? count(JSON.parse(readFileSync(file, "utf8")))
    : { passed: 0, failed: 0 };
  rmSync(folder, { recursive: true });
  // A runner can fail outside any test, as when a file doesn't load. That must not read "0 failed".
  return { passed, failed: succeeded ? failed : Math.max(failed, 1) };
}

function runUnitTests(args) {
  const reporters = ["--reporter=default", "--reporter=json"];
  return tally(
    (file) =>
      toolSucceeds("vitest/vitest.mjs", [
        "run",
        ...reporters,
        `--outputFile.json=${file}`,
        ...args,
      ]),
    (report) => ({ passed: report.numPassedTests, failed: report.numFailedTests }),
  );
}

async function runBrowserTests(args) {
  await installChromium();
  await buildApp();
  return tally(
    (file) =>
      toolSucceeds("@playwright/test/cli.js", ["test", "--reporter=list,json", ...args], {
        PLAYWRIGHT_JSON_OUTPUT_FILE: file,
      }),
    ({ stats }) => ({ passed: stats.expected + stats.flaky, failed: stats.unexpected }),
  );
}

const SUITES = {
  all: [runUnitTests, runBrowserTests],
  unit: [runUnitTests],
  e2e: [runBrowserTests],
};

const [suite, ...args] = process.argv.slice(2);
if (suite === "all" && args.length > 0) {
  fail("To choose tests, use `npm run test:unit -- …` or `npm run test:e2e -- …`.");
}

installPackages();
await generatePrismaClient();
await compileKernels();

const total = { passed: 0, failed: 0 };
for (const run of SUITES[suite]) {
  const { passed, failed } = await run(args);
  total.passed += passed;
  total.failed += failed;
}
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
