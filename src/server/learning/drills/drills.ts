import {
  DRILL_IDS,
  LEVELS,
  QUESTIONS_IN_A_ROUND,
  type DrillId,
  type Level,
} from "@/engine/teaching/drills/catalog";
import { isReadyForMore, type RoundView } from "@/engine/teaching/drills/round";
import { masteryOf, type Mastery } from "@/engine/teaching/placement/mastery";
import { textOfVersion } from "@/server/cards/library/card-versions";
import {
  practiceCards,
  usualCardVersion,
  type CardChoice,
} from "@/server/cards/library/practice-cards";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { newSecret } from "@/server/platform/secrets";
import { makeRound } from "./make-round";
import { beginRound, openRound, viewOfRound } from "./rounds";

/** How the latest round of a drill went. */
export type DrillSummary = {
  drill: DrillId;
  level: Level | null;
  tried: number;
  right: number;
  mastery: Mastery;
  underWay: boolean;
};

export type DrillChoices = { drill: DrillId; level: Level; cardVersionId: string };

export type DrillSetup = {
  drill: DrillId;
  cards: CardChoice[];
  suggested: Omit<DrillChoices, "drill">;
  open: RoundView | null;
};

type PastRound = {
  drill: string | null;
  level: Level;
  cardVersionId: string;
  results: boolean[];
  isOpen: boolean;
};

export async function listDrills({ db }: Platform, actor: Actor | null): Promise<DrillSummary[]> {
  const rounds = await latestRounds(db, actor);
  return DRILL_IDS.map((drill) => {
    const {
      level = null,
      results = [],
      isOpen = false,
    } = rounds.find((each) => each.drill === drill) ?? {};
    const tally = { tried: results.length, right: results.filter(Boolean).length };
    return { drill, level, ...tally, mastery: masteryOf(tally), underWay: isOpen };
  });
}

export async function drillSetup(
  platform: Platform,
  actor: Actor | null,
  drill: DrillId,
): Promise<DrillSetup> {
  const personId = actor?.id ?? null;
  const { db } = platform;
  const cards = await practiceCards(platform, personId);
  const rounds = await latestRounds(db, actor);
  const lastUsed = cards.find(({ versionId }) => versionId === rounds[0]?.cardVersionId);
  const open = actor && (await openRound(db, actor.id, drill));
  return {
    drill,
    cards,
    suggested: {
      level: levelAfter(rounds.find((each) => each.drill === drill)),
      cardVersionId: lastUsed?.versionId ?? (await usualCardVersion(db, personId)),
    },
    open: open && viewOfRound(open),
  };
}

export async function startDrill(
  platform: Platform,
  actor: Actor,
  choices: DrillChoices,
): Promise<RoundView> {
  const { drill, level, cardVersionId } = choices;
  const cards = await practiceCards(platform, actor.id);
  found(
    cards.find(({ versionId }) => versionId === cardVersionId),
    "card",
  );
  const cardText = await textOfVersion(platform.db, cardVersionId);
  const order = { drill, level, cardText, seed: newSecret() };
  const questions = await makeRound(platform.worker, actor.id, order);
  return beginRound(platform, actor, choices, questions);
}

function levelAfter(last: PastRound | undefined): Level {
  if (!last) return 1;
  const movesUp = last.results.length === QUESTIONS_IN_A_ROUND && isReadyForMore(last.results);
  return LEVELS.find((level) => movesUp && level > last.level) ?? last.level;
}

/** For each drill, the caller's last round that has an answer. The newest first. */
async function latestRounds(tx: Transaction, actor: Actor | null): Promise<PastRound[]> {
  if (!actor) return [];
  const rounds = await tx.round.findMany({
    where: { personId: actor.id, drill: { not: null }, attempts: { some: {} } },
    orderBy: [{ startedAt: "desc" }, { finishedAt: { sort: "desc", nulls: "first" } }],
    distinct: "drill",
    omit: { questions: true },
    include: { attempts: { select: { correct: true } } },
  });
  return rounds.map(({ drill, level, cardVersionId, attempts, finishedAt }) => ({
    drill,
    level: level as Level,
    cardVersionId,
    results: attempts.map(({ correct }) => correct),
    isOpen: finishedAt === null,
  }));
}
