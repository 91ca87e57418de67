import type { DailyUse } from "@/generated/prisma/client";
import { many, type PersonalData } from "@/server/platform/personal-data/declare";

export const entitlementsData: PersonalData = {
  relations: {
    dailyUses: many("DailyUse", ["kind", "day", "count"], { onePer: "kind", combine: latestDay }),
  },
};

/** Free games that were used today stay used. */
function latestDay(kept: DailyUse, other: DailyUse): Pick<DailyUse, "day" | "count"> {
  if (kept.day === other.day) return { day: kept.day, count: kept.count + other.count };
  const { day, count } = kept.day > other.day ? kept : other;
  return { day, count };
}
