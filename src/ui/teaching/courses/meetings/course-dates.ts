import { DateTime } from "luxon";

/** Days in the ISO calendar, with no time or zone: the server gives them those. */
export type Candidate = { date: string; skipped: boolean };

type Pattern = { first: string; count: number; everyDays: number; skipped: readonly string[] };

/** The days that a course would cover. Each one that is skipped adds another at the end. */
export function courseDates({ first, count, everyDays, skipped }: Pattern): Candidate[] {
  const days: Candidate[] = [];
  let day = DateTime.fromISO(first, { zone: "utc" });
  for (let kept = 0; day.isValid && kept < count; day = day.plus({ days: everyDays })) {
    const date = day.toFormat("yyyy-MM-dd");
    days.push({ date, skipped: skipped.includes(date) });
    if (!skipped.includes(date)) kept++;
  }
  return days;
}
