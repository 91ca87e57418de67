import type { GameResult } from "@/engine/game/state";
import type { Prisma } from "@/generated/prisma/client";
import type { Transaction } from "@/server/platform/database";

/** A rewind takes back a game's result, so a game counts only as it was last played. */
export const NOT_REWOUND = { branches: { none: {} } } satisfies Prisma.GameWhereInput;

export type Ending = {
  outcome: "won" | "lost" | "wall";
  /** The winning line, whoever made it. */
  line: string | null;
};

export type PlayerResult = Ending & {
  gameId: string;
  personId: string;
  seat: number;
  payment: number;
  finishedByBot: boolean;
  finishedAt: string;
};

/** How these people did in the class's finished games, newest first. */
export async function resultsInClass(
  tx: Transaction,
  classId: string,
  personIds: string[],
): Promise<PlayerResult[]> {
  const seats = await tx.gameSeat.findMany({
    where: {
      personId: { in: personIds },
      game: { table: { classId }, finishedAt: { not: null }, ...NOT_REWOUND },
    },
    include: { game: { select: { result: true, finishedAt: true } } },
    orderBy: { game: { finishedAt: "desc" } },
  });
  return seats.flatMap(({ gameId, personId, seat, payment, botLevel, game }) => {
    if (!personId || !game.finishedAt) return [];
    const result = game.result as unknown as GameResult;
    return {
      gameId,
      personId,
      seat,
      ...endingFor(seat, result),
      payment: payment ?? 0,
      finishedByBot: botLevel !== null,
      finishedAt: game.finishedAt.toISOString(),
    };
  });
}

export function endingFor(seat: number, result: GameResult): Ending {
  if (result.winner === null) return { outcome: "wall", line: null };
  return { outcome: result.winner === seat ? "won" : "lost", line: result.line };
}
