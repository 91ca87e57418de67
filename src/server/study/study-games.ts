import { z } from "zod";
import type { Decision } from "@/engine/coach/review";
import type { SkillId } from "@/engine/skills";
import type { Prisma } from "@/generated/prisma/client";
import type { Actor } from "@/server/accounts/actor";
import { recordAttempt } from "@/server/learning/attempts";
import { queuePosition } from "@/server/learning/review-queue";
import { asJson } from "@/server/platform/database";
import { defineJob } from "@/server/platform/jobs";
import type { Platform } from "@/server/platform/platform";
import { positionOfGame } from "@/server/tables/game-position";

/** The rest wait for the next visit, so that one person's old games don't hold up everyone's new ones. */
const GAMES_AT_A_TIME = 2;

/** Moves are marked for the rules as they are made. These skills need the coach. */
const JUDGMENT: readonly SkillId[] = ["what-to-pass", "choosing-a-line", "defense"];

const playedGameSchema = z.object({ personId: z.string(), gameId: z.string() });

type PlayedGame = z.infer<typeof playedGameSchema>;

const STUDY_GAME = "study-game";

export const studyGameJob = defineJob({
  name: STUDY_GAME,
  data: playedGameSchema,
  run: (platform, played) => studyGame(platform, played, STUDY_GAME),
});

/** For a page that does not wait for the coach. */
export async function studyGamesLater(platform: Platform, actor: Actor): Promise<void> {
  for (const played of await gamesToStudy(platform, actor)) {
    await platform.jobs.send(studyGameJob, played);
  }
}

export async function studyGames(platform: Platform, actor: Actor): Promise<void> {
  for (const played of await gamesToStudy(platform, actor)) {
    await studyGame(platform, played, actor.id);
  }
}

function notYetStudied(personId: string): Prisma.GameSeatWhereInput {
  return { personId, game: { finishedAt: { not: null }, studiedBy: { none: { personId } } } };
}

async function gamesToStudy({ db }: Platform, actor: Actor): Promise<PlayedGame[]> {
  const seats = await db.gameSeat.findMany({
    where: notYetStudied(actor.id),
    select: { gameId: true },
    orderBy: { game: { finishedAt: "desc" } },
    take: GAMES_AT_A_TIME,
  });
  return seats.map(({ gameId }) => ({ personId: actor.id, gameId }));
}

/** Adds a finished game to its player's skills, and its costly decisions to her review queue, once. */
async function studyGame(
  platform: Platform,
  { personId, gameId }: PlayedGame,
  asker: string,
): Promise<void> {
  const { db, clock, worker } = platform;
  const played = await db.gameSeat.findFirst({
    where: { gameId, ...notYetStudied(personId) },
    select: { seat: true, game: { select: { cardVersionId: true } } },
  });
  if (!played) return;

  const { seat } = played;
  const { cardVersionId } = played.game;
  const position = await positionOfGame(db, gameId);
  const log = await db.gameAction.findMany({
    where: { gameId, sequence: { not: null } },
    select: { personId: true },
    orderBy: { sequence: "asc" },
  });
  // A bot or the clock may have made some of her seat's moves.
  const isHerOwn = ({ index }: Decision): boolean => log[index]?.personId === personId;
  const studied = await worker.runFor(asker, "studySeat", { position, seat });
  if (!studied.ok) {
    platform.log.error({ err: studied.error, gameId }, "A game could not be studied");
    await db.studiedGame.createMany({ data: { personId, gameId }, skipDuplicates: true });
    return;
  }
  const review = studied.value;

  const now = clock.now();
  await db.$transaction(async (tx) => {
    const claimed = await tx.studiedGame.createMany({
      data: { personId, gameId },
      skipDuplicates: true,
    });
    if (claimed.count === 0) return;

    for (const { skills, isRight, choice, index, rack } of review.decisions.filter(isHerOwn)) {
      for (const skill of skills.filter((each) => JUDGMENT.includes(each))) {
        await recordAttempt(tx, {
          personId,
          source: "game",
          skill,
          correct: isRight,
          mistake: isRight ? null : choice.grade,
          question: { move: index, rack },
          answer: asJson(choice.move),
          cardVersionId,
          gameId,
          createdAt: now,
        });
      }
    }
    for (const { index, choice } of review.costliest.filter(isHerOwn)) {
      if (choice.grade !== "costly") continue;
      const before = { ...position, moves: position.moves.slice(0, index) };
      await queuePosition(tx, { personId, position: before, seat, now });
    }
  });
}
