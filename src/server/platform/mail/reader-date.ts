import { DateTime } from "luxon";

/** A `Person` is one. The zone is null until a browser has told it, and for anyone with no account. */
export type Reader = { timeZone: string | null };

/** Each day begins here last, so no reader's calendar is behind it. */
const LATEST_ZONE = "UTC-12";

/** "January 2, 2028", as the reader's screens show it. With no zone it may be early, never late. */
export function dateFor({ timeZone }: Reader, moment: Date): string {
  return DateTime.fromJSDate(moment, { zone: timeZone ?? LATEST_ZONE }).toFormat("LLLL d, yyyy", {
    locale: "en-US",
  });
}
