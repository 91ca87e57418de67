import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { datesInMonth, monthFrom } from "./calendar-dates";

test.each([
  ["en_US", "America/Los_Angeles", "2027-03-03T07:30:00Z", "gregory"],
  ["th_TH", "Asia/Bangkok", "2027-03-01T17:30:00Z", "buddhist"],
  ["fa_IR", "Asia/Tehran", "2027-03-02T12:00:00Z", "persian"],
  ["en_NZ", "Pacific/Kiritimati", "2027-03-01T10:00:00Z", "gregory"],
])(
  "a device set to %s in %s asks for the same date on March 2",
  (locale, zone, moment, calendar) => {
    const script = `
    import { localDate } from ${JSON.stringify(new URL("calendar-dates.ts", import.meta.url))};
    console.log(new Intl.DateTimeFormat().resolvedOptions().calendar, localDate(new Date("${moment}")));`;
    const printed = execFileSync(
      process.execPath,
      ["--import", "tsx", "--input-type=module", "--eval", script],
      {
        env: { ...process.env, LC_ALL: locale, TZ: zone },
        encoding: "utf8",
      },
    );
    expect(printed.trim()).toBe(`${calendar} 2027-03-02`);
  },
  30_000,
);

test("months run on across years, and February keeps its leap day", () => {
  expect(monthFrom("2027-01-31", -1)).toBe("2026-12-01");
  expect(datesInMonth("2028-02-01").at(-1)).toBe("2028-02-29");
});
