import type { Seat } from "@/engine/game/rules";
import type { GameResult } from "@/engine/game/state";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { readPage, type Paging, type Range } from "@/server/platform/lists/paging";
import type { Platform } from "@/server/platform/platform";
import { dealsInPlayFor } from "@/server/play/tables/games/shared-deals";
import type { ReplaySource } from "./saved-game";

export type ReplaySummary = {
  id: string;
  source: ReplaySource;
  title: string;
  cardName: string;
  /** When it ended, or was imported. */
  at: string;
  /** Null for an imported record that stops before the end. */
  ending: { winner: Seat | null; line: string | null } | null;
  own: { seat: Seat; payment: number } | null;
  /** It was played again from an earlier point, so its result does not count. */
  wasRewound: boolean;
};

const PAGE_SIZE = 20;

/** The caller's finished and imported games, newest first. Pages are counted from 1. */
export async function listReplays(
  { db }: Platform,
  actor: Actor,
  page: number,
): Promise<{ games: ReplaySummary[]; paging: Paging }> {
  async function read(range: Range): Promise<ReplaySummary[]> {
    const ids = await idsIn(db, actor, range);
    const games = [...(await played(db, actor, ids)), ...(await imported(db, ids))];
    return games.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  }
  const { rows: games, paging } = await readPage(page, read, PAGE_SIZE);
  return { games, paging };
}

async function idsIn(tx: Transaction, actor: Actor, { skip, take }: Range): Promise<string[]> {
  // A rewound deal stays shut while it is being played again.
  const playing = await dealsInPlayFor(tx, actor.id);
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT id, "finishedAt" AS at FROM "GameSeat" JOIN "Game" ON id = "gameId"
    WHERE "personId" = ${actor.id} AND "finishedAt" IS NOT NULL
      AND ("sharedDeal" IS NULL OR "sharedDeal" <> ALL(${playing}::text[]))
    UNION ALL
    SELECT id, "createdAt" FROM "ImportedGame" WHERE "personId" = ${actor.id}
    ORDER BY at DESC, id OFFSET ${skip} LIMIT ${take}`;
  return rows.map(({ id }) => id);
}

async function played(tx: Transaction, actor: Actor, ids: string[]): Promise<ReplaySummary[]> {
  const seats = await tx.gameSeat.findMany({
    where: { personId: actor.id, gameId: { in: ids } },
    include: {
      game: {
        select: {
          result: true,
          finishedAt: true,
          sharedDeal: true,
          branches: { select: { id: true } },
          table: { select: { name: true, kind: true } },
          cardVersion: { select: { name: true } },
        },
      },
    },
  });
  return seats.map(({ gameId, seat, payment, game }) => ({
    id: gameId,
    source: game.sharedDeal && game.table.kind === "solo" ? "board" : game.table.kind,
    title: game.table.name,
    cardName: game.cardVersion.name,
    at: (game.finishedAt as Date).toISOString(),
    ending: endingOf(game.result as GameResult | null),
    own: { seat, payment: payment ?? 0 },
    wasRewound: game.branches.length > 0,
  }));
}

async function imported(tx: Transaction, ids: string[]): Promise<ReplaySummary[]> {
  const games = await tx.importedGame.findMany({
    where: { id: { in: ids } },
    select: { id: true, result: true, createdAt: true, cardVersion: { select: { name: true } } },
  });
  return games.map(({ id, result, createdAt, cardVersion }) => ({
    id,
    source: "imported",
    title: "Imported game",
    cardName: cardVersion.name,
    at: createdAt.toISOString(),
    ending: endingOf(result as GameResult | null),
    own: null,
    wasRewound: false,
  }));
}

function endingOf(result: GameResult | null): ReplaySummary["ending"] {
  return result && { winner: result.winner, line: result.winner === null ? null : result.line };
}
