import { z } from "zod";
import { findingsOf, type Findings } from "@/engine/simulation/hand-statistics/findings";
import { noTotals, type Totals } from "@/engine/simulation/hand-statistics/totals";
import type { HandStatistics } from "@/generated/prisma/client";
import { soloVersionFor, type Caller, type VersionRef } from "@/server/cards/library/access";
import { cardOfVersion } from "@/server/cards/library/card-versions";
import type { Visitor } from "@/server/platform/actor";
import { after, MINUTE } from "@/server/platform/clock";
import { asJson } from "@/server/platform/database";
import { defineJob, type Job } from "@/server/platform/jobs/jobs";
import type { Platform } from "@/server/platform/platform";

/** A second or two of work: little to lose in a restart, and little for the next card to wait. */
const GAMES_A_BATCH = 200;
const STALLED_AFTER = 10 * MINUTE;

export type StatisticsView = {
  state: "notStarted" | "running" | "stalled" | "done";
  games: number;
  goal: number;
  /** Null until the first batch is in. */
  findings: Findings | null;
};

const batchSchema = z.object({ cardVersionId: z.string(), from: z.int() });

/** Plays one batch and sends the next, which queues behind any other card's. */
export const botGamesJob: Job<z.infer<typeof batchSchema>> = defineJob({
  name: "bot-games",
  data: batchSchema,
  async run({ db, clock, jobs, worker }, { cardVersionId, from }) {
    const untouched = { cardVersionId, games: from };
    const run = await db.handStatistics.findFirst({
      where: untouched,
      include: { cardVersion: true },
    });
    if (!run) return;

    const count = Math.min(GAMES_A_BATCH, run.goal - from);
    const totals = await worker.run("botGames", {
      cardText: run.cardVersion.text,
      soFar: totalsOf(run),
      count,
    });
    await db.$transaction(async (tx) => {
      // If this batch has run twice, only the first is kept, and only the first goes on.
      const kept = await tx.handStatistics.updateMany({
        where: untouched,
        data: { games: totals.games, totals: asJson(totals), updatedAt: clock.now() },
      });
      if (kept.count > 0 && totals.games < run.goal) {
        await jobs.send(botGamesJob, { cardVersionId, from: totals.games }, tx);
      }
    });
  },
});

export async function readStatistics(
  platform: Platform,
  asker: Caller,
  { slug, version }: VersionRef,
): Promise<StatisticsView> {
  const { db, settings } = platform;
  const { id: cardVersionId } = await soloVersionFor(db, asker, slug, version);
  const run = await db.handStatistics.findUnique({ where: { cardVersionId } });
  if (!run)
    return { state: "notStarted", games: 0, goal: settings.statisticsGames, findings: null };

  const { games, goal } = run;
  return {
    state: stateOf(platform, run),
    games,
    goal,
    findings: games > 0 ? findingsOf(totalsOf(run)) : null,
  };
}

/** Begins a version's run, or takes up one that has stalled. Otherwise there is nothing to do. */
export async function startStatistics(
  platform: Platform,
  { actor, networkAddress }: Visitor,
  ref: VersionRef,
): Promise<void> {
  const { db, clock, jobs, limits, settings } = platform;
  const { id: cardVersionId } = await soloVersionFor(db, actor, ref.slug, ref.version);
  const run = await db.handStatistics.findUnique({ where: { cardVersionId } });
  if (run && stateOf(platform, run) !== "stalled") return;

  await limits.spend("botRunsFromNetwork", networkAddress);
  const totals = asJson(noTotals(await cardOfVersion(db, cardVersionId)));
  const updatedAt = clock.now();
  await db.$transaction(async (tx) => {
    const { games } = await tx.handStatistics.upsert({
      where: { cardVersionId },
      create: { cardVersionId, goal: settings.statisticsGames, totals, updatedAt },
      update: { updatedAt },
    });
    await jobs.send(botGamesJob, { cardVersionId, from: games }, tx);
  });
}

function stateOf(
  { clock }: Platform,
  { games, goal, updatedAt }: HandStatistics,
): StatisticsView["state"] {
  if (games >= goal) return "done";
  return after(updatedAt, STALLED_AFTER) < clock.now() ? "stalled" : "running";
}

function totalsOf({ totals }: HandStatistics): Totals {
  return totals as unknown as Totals;
}
