import { DateTime } from "luxon";
import type { Month } from "@/engine/card/monthly/month";

export function monthOf(instant: Date, zone: string): Month {
  return DateTime.fromJSDate(instant, { zone }).toFormat("yyyy-MM");
}

/** A fiscal year is named for the year in which it ends, as funders name it. */
export function fiscalYearOf(month: Month, firstMonth: number): number {
  return DateTime.fromISO(month).plus({ months: (13 - firstMonth) % 12 }).year;
}

export function monthsOfFiscalYear(year: number, firstMonth: number): Month[] {
  const first = DateTime.utc(firstMonth === 1 ? year : year - 1, firstMonth);
  return Array.from({ length: 12 }, (_, months) => first.plus({ months }).toFormat("yyyy-MM"));
}

/** When a run of months begins and ends in that time zone. */
export function spanOf(months: readonly Month[], zone: string): { from: Date; to: Date } {
  const from = DateTime.fromISO(months[0] ?? "", { zone });
  return { from: from.toJSDate(), to: from.plus({ months: months.length }).toJSDate() };
}
