import { z } from "zod";
import {
  FIRST_MONTH,
  monthlyCardName,
  monthOfSlug,
  slugOfMonth,
  type Month,
} from "@/engine/card/monthly/month";
import type { Clock } from "@/server/platform/clock";
import { found } from "@/server/platform/errors";
import { defineJob } from "@/server/platform/jobs/jobs";
import type { Platform } from "@/server/platform/platform";

export function thisMonth(clock: Clock): Month {
  return clock.now().toISOString().slice(0, 7);
}

export function hasAppeared(clock: Clock, month: Month): boolean {
  return month >= FIRST_MONTH && month <= thisMonth(clock);
}

/**
 * Makes the card of the month given. Unasked, it makes this month's, and any that was asked for and
 * whose job has been lost.
 */
export const monthlyCardJob = defineJob({
  name: "monthly-card",
  data: z.object({ month: z.string().optional() }),
  cron: "*/5 * * * *",
  async run(platform, { month }) {
    for (const due of month ? [month] : await monthsDue(platform)) await makeCard(platform, due);
  },
});

async function monthsDue({ db, clock }: Platform): Promise<Month[]> {
  const unmade = await db.card.findMany({ where: { kind: "monthly", versions: { none: {} } } });
  return [thisMonth(clock), ...unmade.flatMap(({ slug }) => monthOfSlug(slug) ?? [])];
}

/** One that is stored is never made again. */
async function makeCard({ db, clock, worker }: Platform, month: Month): Promise<void> {
  const slug = slugOfMonth(month);
  if (await db.cardVersion.count({ where: { card: { slug } } })) return;

  const text = await worker.run("monthlyCard", month);
  await db.card.createMany({ data: { slug, kind: "monthly" }, skipDuplicates: true });
  const { id: cardId } = await db.card.findUniqueOrThrow({ where: { slug } });
  await db.cardVersion.createMany({
    data: { cardId, number: 1, name: monthlyCardName(month), text, createdAt: clock.now() },
    skipDuplicates: true,
  });
}

/** However many people ask, the job is sent once: by whoever makes the card's row. */
export async function askForMonth(
  { db, clock, jobs }: Platform,
  month: Month,
): Promise<{ isReady: boolean }> {
  found(hasAppeared(clock, month) || null, "card");
  const slug = slugOfMonth(month);
  return db.$transaction(async (tx) => {
    const { count } = await tx.card.createMany({
      data: { slug, kind: "monthly" },
      skipDuplicates: true,
    });
    if (count > 0) await jobs.send(monthlyCardJob, { month }, tx);
    return { isReady: (await tx.cardVersion.count({ where: { card: { slug } } })) > 0 };
  });
}
