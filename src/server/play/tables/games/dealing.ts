import { dealFromSeed, rollForEast } from "@/engine/game/deal";
import { resultOf } from "@/engine/game/game";
import { EAST, participantsOf } from "@/engine/game/rules";
import {
  openingStanding,
  rulesForNextGame,
  seatingOf,
  standingAfter,
  type TableStanding,
} from "@/engine/scoring/standing";
import { spendAllowance } from "@/server/people/entitlements/limits";
import type { Actor } from "@/server/platform/actor";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { newSecret } from "@/server/platform/secrets";
import { requireRoomFor } from "../lifecycle/new-table";
import { playerAt } from "../players/seating";
import { changeTableAs } from "../storage/change-table";
import { chairOf, gameInPlay, type StoredTable } from "../storage/stored-table";
import { beginGame } from "./new-game";
import { scoresAt, type ScoredPlayer } from "./scores";

/** Does nothing if a game is under way: several players may press the button at once. */
export async function dealGame(platform: Platform, actor: Actor, tableId: string): Promise<void> {
  await changeTableAs(platform, actor, tableId, async (change, member) => {
    const { tx, table } = change;
    if (!member.isHost && !chairOf(table, member.id)) {
      throw new AppError("forbidden", "Take a seat first, and then you can start the game.");
    }
    if (gameInPlay(table)) return;
    if (table.chairs.length === 0) throw new AppError("conflict", "Nobody has taken a seat yet.");
    if (table.kind === "solo") {
      await requireRoomFor(platform, tx, actor, "solo");
      await spendAllowance(platform, tx, actor, "games");
    }

    const seed = newSecret();
    const standing = standingOf(table, seed, await scoresAt(tx, table.id));
    const rules = rulesForNextGame(table.rules, standing);
    const seats = seatingOf(standing).map((position, seat) => {
      const { person, botLevel } = playerAt(table, position);
      return { seat, position, personId: person?.id, botLevel };
    });
    if (table.kind === "class") table.openRacks = false;
    const number = (table.game?.number ?? 0) + 1;
    await beginGame(change, { number, rules, seed, deal: dealFromSeed(seed, rules), seats });
  });
}

/** The dice choose the first East. After that, the last game says who is next. */
function standingOf(
  table: StoredTable,
  seed: string,
  scoreOf: (player: ScoredPlayer) => number,
): TableStanding {
  const { rules, game } = table;
  const totals = participantsOf(rules).map((position) =>
    scoreOf({ position, personId: playerAt(table, position).person?.id }),
  );
  const result = game && resultOf(game.state);
  if (!game || !result) return { ...openingStanding(rules, rollForEast(seed, rules).east), totals };

  const east = game.seats[EAST]?.position ?? 0;
  const kitty = game.state.rules.kitty?.pot ?? 0;
  return { ...standingAfter({ east, kitty, totals }, result), totals };
}
