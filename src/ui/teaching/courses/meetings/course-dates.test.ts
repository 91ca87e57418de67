import { expect, it } from "vitest";
import { courseDates } from "./course-dates";

it("runs a week longer for each week that is skipped", () => {
  const days = courseDates({
    first: "2027-11-16",
    count: 3,
    everyDays: 7,
    skipped: ["2027-11-23"],
  });
  expect(days).toEqual([
    { date: "2027-11-16", skipped: false },
    { date: "2027-11-23", skipped: true },
    { date: "2027-11-30", skipped: false },
    { date: "2027-12-07", skipped: false },
  ]);
});

it("has no dates until the first is chosen", () => {
  expect(courseDates({ first: "", count: 4, everyDays: 7, skipped: [] })).toEqual([]);
});
