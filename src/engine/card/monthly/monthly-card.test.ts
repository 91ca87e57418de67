import { expect, it } from "vitest";
import { cardFrom } from "@/engine/testing/cards";
import { repeatsOf } from "../repeats";
import { monthBefore, monthOfSlug } from "./month";
import { makeMonthlyCard } from "./monthly-card";

// Real trials take seconds. `npm run bench:months` runs them.
const evenTrial = ({ lines }) => lines.map(() => 20);

it("makes the same card from the same date, and another from another", () => {
  const march = makeMonthlyCard("2027-03", evenTrial);
  expect(makeMonthlyCard("2027-03", evenTrial)).toBe(march);
  expect(cardFrom(march).name).toBe("Card of the Month, March 2027");
  expect(cardFrom(makeMonthlyCard("2027-04", evenTrial)).lines).not.toEqual(cardFrom(march).lines);
});

it.each(["2025-01", "2028-06", "2040-12"])("gives %s every section, and no line twice", (month) => {
  const { lines, sections } = cardFrom(makeMonthlyCard(month, evenTrial));
  expect(lines).toHaveLength(24);
  expect(sections).toHaveLength(8);
  expect(repeatsOf(lines).filter(Boolean)).toEqual([]);
});

it("drops the lines that never win, and those that win too often", () => {
  const printed = ({ patterns, options }) => JSON.stringify([patterns, options]);
  const wins = new Map();
  function trial({ lines, sections }) {
    if (wins.size === 0) {
      for (const section of sections)
        wins.set(printed(section.lines[0]), 0).set(printed(section.lines[3]), 90);
    }
    return lines.map((line) => wins.get(printed(line)) ?? 20);
  }
  const { lines } = cardFrom(makeMonthlyCard("2027-03", trial));
  expect(lines.filter((line) => wins.has(printed(line)))).toEqual([]);
});

it("reads a month from an address, and steps back over New Year", () => {
  expect(["month-2027-03", "month-2027-13", "month-2027-3", "house"].map(monthOfSlug)).toEqual([
    "2027-03",
    null,
    null,
    null,
  ]);
  expect(["2027-01", "2027-10"].map(monthBefore)).toEqual(["2026-12", "2027-09"]);
});
