import { DateTime } from "luxon";
import type { Month } from "@/engine/monthly-card/month";
import type { Venue } from "@/generated/prisma/client";
import { after, DAY } from "@/server/platform/clock";
import type { Platform } from "@/server/platform/platform";
import { monthOf, spanOf } from "./fiscal-year";

export type Visit = { personId: string; venue: Venue; isMakeUp: boolean };

export type HeldMeeting = {
  id: string;
  classId: string;
  className: string;
  /** In its class's time zone, as is its month. */
  date: string;
  month: Month;
  venue: Venue;
  visits: Visit[];
};

export type ByVenue = Record<Venue | "total", number>;

export type ServiceCounts = {
  /** Unduplicated: each person once, however often she came. */
  people: number;
  meetings: ByVenue;
  attendances: ByVenue;
};

/** The meetings of those months that were not canceled, and have begun or had their roll taken. */
export async function pastMeetings(
  { db, clock }: Platform,
  organizationId: string,
  months: readonly Month[],
): Promise<HeldMeeting[]> {
  const { from, to } = spanOf(months, "utc");
  const rows = await db.meeting.findMany({
    where: {
      class: { organizationId },
      canceledAt: null,
      // A day to spare on each side covers every time zone.
      startsAt: { gte: after(from, -DAY), lt: after(to, DAY) },
      OR: [{ startsAt: { lte: clock.now() } }, { attendance: { some: {} } }],
    },
    include: { class: { select: { name: true, timeZone: true } }, attendance: true },
    orderBy: { startsAt: "asc" },
  });
  return rows
    .map(({ id, classId, class: { name, timeZone }, startsAt, venue, attendance }) => ({
      id,
      classId,
      className: name,
      date: DateTime.fromJSDate(startsAt, { zone: timeZone }).toFormat("yyyy-MM-dd"),
      month: monthOf(startsAt, timeZone),
      venue,
      visits: attendance.map(({ personId, presence, makeUpForId }) => ({
        personId,
        venue: presence === "online" ? "online" : venue,
        isMakeUp: makeUpForId !== null,
      })),
    }))
    .filter(({ month }) => months.includes(month));
}

export function peopleAt(meetings: readonly HeldMeeting[]): Set<string> {
  return new Set(meetings.flatMap(({ visits }) => visits.map(({ personId }) => personId)));
}

/** A meeting counts once, where it was held. Each attendance counts where that person was. */
export function countService(meetings: readonly HeldMeeting[]): ServiceCounts {
  return {
    people: peopleAt(meetings).size,
    meetings: byVenue(meetings),
    attendances: byVenue(meetings.flatMap(({ visits }) => visits)),
  };
}

export function byVenue(items: readonly { venue: Venue }[]): ByVenue {
  const counts = { onSite: 0, offSite: 0, online: 0, total: items.length };
  for (const { venue } of items) counts[venue] += 1;
  return counts;
}
