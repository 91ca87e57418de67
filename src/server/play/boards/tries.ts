import type { BotLevel } from "@/engine/bots/choose-move";
import { STANDARD_RULES } from "@/engine/game/rules";
import type { Deal, GameResult } from "@/engine/game/state";
import type { Prisma } from "@/generated/prisma/client";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { endingFor, type PlayerOutcome } from "@/server/play/tables/games/results";
import { openSoloTable } from "@/server/play/tables/lifecycle/solo-tables";

export type Try = {
  key: string;
  personId: string;
  gameId: string;
  tableId: string;
  /** A try whose table has closed is `left`: it has ended, with no result. */
  status: "playing" | "finished" | "left";
  outcome: PlayerOutcome["outcome"] | null;
  /** The winning line, whoever made it. */
  line: string | null;
  payment: number | null;
};

/** Tries at shared deals, oldest first: one person's, or everyone's. */
export async function triesAt(tx: Transaction, keys: string[], personId?: string): Promise<Try[]> {
  const seats = await tx.gameSeat.findMany({
    where: { personId: personId ?? { not: null }, game: { sharedDeal: { in: keys } } },
    select: TRY,
    orderBy: [{ game: { startedAt: "asc" } }, { gameId: "asc" }],
  });
  return seats.map(tryOf);
}

/** Until it has, the player may see nothing of the deal but the view from their seat. */
export async function firstTryHasEnded(
  tx: Transaction,
  key: string,
  personId: string,
): Promise<boolean> {
  return hasEndedFirst(await triesAt(tx, [key], personId), key);
}

/** The same, from one person's tries. */
export function hasEndedFirst(tries: readonly Try[], key: string): boolean {
  const first = tries.find((each) => each.key === key);
  return first !== undefined && first.status !== "playing";
}

/** Returns the caller's try that is under way, or deals a new one. */
export async function playBoard(
  platform: Platform,
  actor: Actor,
  boardId: string,
): Promise<{ tableId: string }> {
  const { db } = platform;
  const board = found(await db.board.findUnique({ where: { id: boardId } }), "board");

  async function tableInPlay(): Promise<string | undefined> {
    const tries = await triesAt(db, [board.key], actor.id);
    return tries.find(({ status }) => status === "playing")?.tableId;
  }

  const resumed = await tableInPlay();
  if (resumed) return { tableId: resumed };

  try {
    const { tableId } = await openSoloTable(platform, actor, {
      mode: "plain",
      name: board.title,
      cardVersionId: board.cardVersionId,
      rules: STANDARD_RULES,
      botLevel: board.botLevel as BotLevel,
      seed: board.seed,
      deal: board.deal as unknown as Deal,
      seat: board.seat,
      sharedDeal: board.key,
      usesAllowance: board.listed,
    });
    return { tableId };
  } catch (error) {
    // Of two presses at once, the second is refused and goes to the table that the first opened.
    const tableId = await tableInPlay();
    if (!tableId) throw error;
    return { tableId };
  }
}

const TRY = {
  personId: true,
  gameId: true,
  seat: true,
  payment: true,
  game: {
    select: { sharedDeal: true, result: true, table: { select: { id: true, closedAt: true } } },
  },
} as const;

function tryOf(row: Prisma.GameSeatGetPayload<{ select: typeof TRY }>): Try {
  const { personId, gameId, seat, payment, game } = row;
  const facts = {
    key: game.sharedDeal as string,
    personId: personId as string,
    gameId,
    tableId: game.table.id,
    payment,
  };
  const result = game.result as GameResult | null;
  if (!result) {
    const status = game.table.closedAt ? "left" : "playing";
    return { ...facts, status, outcome: null, line: null };
  }
  return { ...facts, status: "finished", ...endingFor(seat, result) };
}
