import { resultOf } from "@/engine/game/game";
import { Prisma } from "@/generated/prisma/client";
import { tableActionId } from "../moves/game-log";
import type { StoredGame, StoredTable } from "./stored-table";

type Storing = {
  table: StoredTable;
  now: Date;
  dueAt: Date | null;
  /** From `notifier.announcement`. */
  announcement: Prisma.Sql;
  /** For a table that was read without its lock. */
  onlyIfUnchanged?: boolean;
  /** An `INSERT … SELECT` that takes effect only if the table is stored. */
  alongside?: Prisma.Sql;
};

/**
 * One statement that stores the table, its unsaved moves and the state they lead to, and announces
 * them. It gives one row if it did, and otherwise has changed nothing.
 */
export function storeTableSql(storing: Storing): Prisma.Sql {
  const { table, now, dueAt, announcement, onlyIfUnchanged, alongside } = storing;
  const extra =
    alongside && Prisma.sql`, extra AS (${alongside} WHERE EXISTS (SELECT FROM changed))`;
  const guard = onlyIfUnchanged ? Prisma.sql`AND version = ${table.version}` : Prisma.empty;
  return Prisma.sql`
    WITH changed AS (
      UPDATE "Table" SET
        "callWindow" = ${table.callWindow}::"CallWindow",
        "botPace" = ${table.botPace}::"BotPace",
        "botLevel" = ${table.botLevel},
        "turnSeconds" = ${table.turnSeconds},
        coached = ${table.coached},
        "openRacks" = ${table.openRacks},
        paused = ${table.paused},
        version = ${table.version + 1},
        "dueAt" = ${dueAt},
        "activeAt" = ${table.activeAt},
        "closedAt" = ${table.closedAt}
      WHERE id = ${table.id} ${guard}
      RETURNING id
    ) ${table.game?.unsaved.length ? withMoves(table.game, now) : Prisma.empty}
    ${extra ?? Prisma.empty}
    SELECT ${announcement} FROM changed`;
}

function withMoves(game: StoredGame, now: Date): Prisma.Sql {
  const result = resultOf(game.state);
  const actions = game.unsaved.map(({ move: { seat, ...move }, sender, sequence }) => ({
    gameId: game.id,
    seat,
    move,
    sequence,
    actionId: sender?.actionId ?? tableActionId(sequence),
    personId: sender?.personId,
    createdAt: now,
  }));
  return Prisma.sql`,
    logged AS (
      INSERT INTO "GameAction"
      SELECT * FROM json_populate_recordset(NULL::"GameAction", ${JSON.stringify(actions)}::json)
      WHERE EXISTS (SELECT FROM changed)
    ), played AS (
      UPDATE "Game" SET
        state = ${JSON.stringify(game.state)}::jsonb,
        "moveCount" = ${game.moveCount},
        "promptedAt" = ${game.promptedAt},
        "heldBy" = ${game.heldBy}::int[],
        result = ${result && JSON.stringify(result)}::jsonb,
        "finishedAt" = ${result && now}
      WHERE id = ${game.id} AND EXISTS (SELECT FROM changed)
    ), paid AS (
      UPDATE "GameSeat" SET payment = (${result?.payments ?? null}::int[])[seat + 1]
      WHERE "gameId" = ${result && game.id} AND EXISTS (SELECT FROM changed)
    )`;
}
