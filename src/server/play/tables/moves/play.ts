import { cardOfVersion } from "@/server/cards/library/card-versions";
import { recordAttempt } from "@/server/people/evidence/attempts";
import type { Actor } from "@/server/platform/actor";
import { asJson } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { changeTableAs } from "../storage/change-table";
import {
  gameIdOf,
  promptIdOf,
  seatOf,
  type StoredGame,
  type TableChange,
} from "../storage/stored-table";
import { tryPlainMove } from "./plain-move";
import {
  applyPlayerMove,
  tableRefusal,
  type SeatInGame,
  type MoveRequest,
  type TableRefusal,
} from "./player-move";

export type MoveOutcome = { refusal: TableRefusal | null };

export async function playMove(
  platform: Platform,
  actor: Actor,
  request: MoveRequest,
): Promise<MoveOutcome> {
  if (await tryPlainMove(platform, actor, request)) return { refusal: null };
  const refusal = await changeTableAs(platform, actor, request.tableId, (change) =>
    answerPrompt(change, actor, request),
  );
  return { refusal };
}

/** Stops the clock on the discard on offer, until she has answered. */
export async function holdOffer(
  platform: Platform,
  actor: Actor,
  { tableId, promptId }: { tableId: string; promptId: string },
): Promise<void> {
  await changeTableAs(platform, actor, tableId, async ({ tx, table }) => {
    const { game, seat } = requireSeat(table.game, actor);
    if (promptIdOf(game) !== promptId || game.heldBy.includes(seat)) return;
    game.heldBy.push(seat);
    await tx.game.updateMany({ where: { id: game.id }, data: { heldBy: game.heldBy } });
  });
}

async function answerPrompt(
  change: TableChange,
  actor: Actor,
  request: MoveRequest,
): Promise<TableRefusal | null> {
  const { tx, table, now } = change;
  const { promptId, actionId, move } = request;
  const first = await tx.gameAction.findFirst({
    where: { gameId: gameIdOf(promptId), game: { tableId: table.id }, actionId },
    select: { personId: true, refusal: true },
  });
  if (first?.personId === actor.id) return first.refusal as TableRefusal | null;

  const place = requireSeat(table.game, actor);
  const turnedAway = tableRefusal(table, place, request);
  if (turnedAway) return turnedAway;
  if (first) throw new AppError("conflict", "That move's id has been used. Please try again.");

  const { game, seat } = place;
  const card = await cardOfVersion(tx, game.cardVersionId);
  const { refusal, attempt } = applyPlayerMove({ card, game, now }, actor, place, request);
  if (refusal) {
    const sent = { gameId: game.id, personId: actor.id, actionId, seat, move, createdAt: now };
    await tx.gameAction.createMany({ data: { ...sent, refusal: asJson(refusal) } });
  }
  if (attempt) await recordAttempt(tx, attempt);
  return refusal;
}

function requireSeat(game: StoredGame | null, actor: Actor): SeatInGame {
  const seat = seatOf(game, actor.id);
  if (!game || !seat) throw new AppError("forbidden", "You aren't playing in this game.");
  return { ...seat, game };
}
