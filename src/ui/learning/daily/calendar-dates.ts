/** The device's date in the ISO calendar. These getters ignore the calendar that it displays. */
export function localDate(now: Date): string {
  return isoDate(now.getFullYear(), now.getMonth(), now.getDate());
}

/** The first of the month that is so many months from this date's. */
export function monthFrom(date: string, months: number): string {
  const day = new Date(date);
  return isoDate(day.getUTCFullYear(), day.getUTCMonth() + months, 1);
}

export function datesInMonth(first: string): string[] {
  const day = new Date(first);
  const longest = Array.from({ length: 31 }, (_, past) =>
    isoDate(day.getUTCFullYear(), day.getUTCMonth(), past + 1),
  );
  return longest.filter((date) => date < monthFrom(first, 1));
}

function isoDate(year: number, month: number, day: number): string {
  return new Date(Date.UTC(year, month, day)).toISOString().slice(0, "2027-03-14".length);
}
