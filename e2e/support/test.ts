import { writeFile } from "node:fs/promises";
import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import { collectErrors } from "./browser-errors";
import { openSchool, runningSchool, type School } from "./school";

export { expect };
export { expectAccessible } from "./accessibility";
export type { School };

const DEVICES = {
  desktop: { viewport: { width: 1366, height: 900 } },
  ipad: { viewport: { width: 1080, height: 810 }, hasTouch: true, isMobile: true },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

/** Opens a separate browser for one person. Any error that it reports fails the test. */
export type NewPage = (device?: keyof typeof DEVICES) => Promise<Page>;

export type SchoolOptions = { demoBilling: boolean; asInstalled: boolean; withoutMail: boolean };

export const test = base.extend<{ newPage: NewPage }, { school: School } & SchoolOptions>({
  // `test.use({ demoBilling: true })` gives a file a school of its own that sells plans.
  demoBilling: [false, { scope: "worker", option: true }],
  asInstalled: [false, { scope: "worker", option: true }],
  withoutMail: [false, { scope: "worker", option: true }],

  school: [
    async ({ demoBilling, asInstalled, withoutMail }, provide) => {
      const url = process.env.E2E_URL;
      const school = url
        ? runningSchool(url)
        : await openSchool({ demoBilling, asInstalled, withoutMail });
      await provide(school);
      await school.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  async newPage({ browser, school }, provide, testInfo) {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];

    await provide(async (device = "desktop") => {
      const context = await browser.newContext({
        ...DEVICES[device],
        baseURL: school.url,
        // Animations drawn in software would take most of the time. The main job turns them on.
        reducedMotion: "reduce",
      });
      contexts.push(context);
      collectErrors(context, school, errors);
      return context.newPage();
    });

    await Promise.all(contexts.map((context) => context.close()));
    expect.soft(errors, "errors in the browser").toEqual([]);
    if (testInfo.status !== testInfo.expectedStatus) {
      const path = testInfo.outputPath("server.log");
      await writeFile(path, school.log());
      await testInfo.attach("server log", { path });
    }
  },
});
