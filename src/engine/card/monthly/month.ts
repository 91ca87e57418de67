/** A month as "2027-03". Such strings sort in the order of time. */
export type Month = string;

export const MONTH = /^\d{4}-(0[1-9]|1[0-2])$/;
export const FIRST_MONTH: Month = "2025-01";

const NAMES = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
];

export function slugOfMonth(month: Month): string {
  return `month-${month}`;
}

export function monthOfSlug(slug: string): Month | null {
  const [, month = ""] = /^month-(.*)$/.exec(slug) ?? [];
  return MONTH.test(month) ? month : null;
}

export function monthName(month: Month): string {
  return `${NAMES[Number(month.slice(5)) - 1]} ${month.slice(0, 4)}`;
}

export function monthlyCardName(month: Month): string {
  return `Card of the Month, ${monthName(month)}`;
}

export function monthBefore(month: Month): Month {
  const [year, number] = [Number(month.slice(0, 4)), Number(month.slice(5))];
  return number === 1 ? `${year - 1}-12` : `${year}-${String(number - 1).padStart(2, "0")}`;
}
