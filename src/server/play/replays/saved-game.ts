import type { Card } from "@/engine/card/card";
import { seatName, participantsOf, type Seat } from "@/engine/game/rules";
import type { GameResult } from "@/engine/game/state";
import type { Position } from "@/engine/record/position";
import type { TableKind } from "@/generated/prisma/enums";
import { mayExport } from "@/server/cards/library/access";
import { cardOfVersion } from "@/server/cards/library/card-versions";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import { firstTryHasEnded } from "@/server/play/boards/tries";
import { positionOfGame } from "@/server/play/tables/games/game-position";
import { isPlayingDeal } from "@/server/play/tables/games/shared-deals";
import { botName } from "@/server/play/tables/players/bot-names";
import { withCard } from "./stored-position";

export type ReplaySource = TableKind | "board" | "imported";

/** A game with every tile showing. */
export type SavedGame = {
  source: ReplaySource;
  title: string;
  position: Position;
  card: Card;
  cardVersionId: string;
  /** Null for a card that ships with Fourteen. */
  cardOwnerId: string | null;
  cardIsShared: boolean;
  /** By seat. People are named only to those who were at their table. */
  players: { name: string; isBot: boolean }[];
  /** Null if the caller did not play in it. */
  ownSeat: Seat | null;
  seed: string | null;
  sharedDeal: string | null;
  /** Null only for an imported record that stops before the end. */
  result: GameResult | null;
};

const CARD_OWNER = { select: { card: { select: { ownerId: true, isShared: true } } } } as const;

/** The one way to a game's hidden tiles. A game that the caller may not open is not found. */
export async function openGame(tx: Transaction, actor: Actor, id: string): Promise<SavedGame> {
  const game = (await playedGame(tx, actor, id)) ?? (await importedGame(tx, actor, id));
  return found(game, "finished game");
}

/** Someone else's private card may be played at its owner's table, and goes no further. */
export function mayTakeCard({ cardOwnerId, cardIsShared }: SavedGame, actor: Actor): boolean {
  return mayExport({ ownerId: cardOwnerId, isShared: cardIsShared }, actor);
}

/** For taking a game somewhere else, which takes its card along. */
export async function openWithCard(tx: Transaction, actor: Actor, id: string): Promise<SavedGame> {
  const game = await openGame(tx, actor, id);
  if (!mayTakeCard(game, actor)) {
    throw new AppError(
      "forbidden",
      "This game uses someone else's own card, which stays with her.",
    );
  }
  return game;
}

async function playedGame(tx: Transaction, actor: Actor, id: string): Promise<SavedGame | null> {
  const game = await tx.game.findFirst({
    where: { id, finishedAt: { not: null } },
    omit: { deal: true, state: true },
    include: {
      cardVersion: CARD_OWNER,
      seats: { include: { person: { select: { name: true } } }, orderBy: { seat: "asc" } },
      table: { include: { class: { select: { staff: { where: { personId: actor.id } } } } } },
    },
  });
  if (!game) return null;

  const { table, seats, seed, sharedDeal, cardVersionId } = game;
  const ownSeat = seats.find(({ personId }) => personId === actor.id)?.seat ?? null;
  const wasThere = ownSeat !== null || Boolean(table.class?.staff.length);
  const isBoardTry = sharedDeal !== null && table.kind === "solo";
  const mayOpen = isBoardTry ? await firstTryHasEnded(tx, sharedDeal, actor.id) : wasThere;
  if (!mayOpen) return null;
  if (!isBoardTry && sharedDeal && (await isPlayingDeal(tx, actor.id, sharedDeal))) return null;

  return {
    source: isBoardTry ? "board" : table.kind,
    title: table.name,
    position: await positionOfGame(tx, id),
    card: await cardOfVersion(tx, cardVersionId),
    cardVersionId,
    cardOwnerId: game.cardVersion.card.ownerId,
    cardIsShared: game.cardVersion.card.isShared,
    players: seats.map(({ person, seat, position }) =>
      person
        ? { name: wasThere ? person.name : seatName(seat), isBot: false }
        : { name: botName(position), isBot: true },
    ),
    ownSeat,
    seed,
    sharedDeal,
    result: game.result as unknown as GameResult,
  };
}

async function importedGame(tx: Transaction, actor: Actor, id: string): Promise<SavedGame | null> {
  const game = await tx.importedGame.findFirst({
    where: { id, personId: actor.id },
    include: { cardVersion: CARD_OWNER },
  });
  if (!game) return null;

  const { card, position } = await withCard(tx, game);
  return {
    source: "imported",
    title: "Imported game",
    position,
    card,
    cardVersionId: game.cardVersionId,
    cardOwnerId: game.cardVersion.card.ownerId,
    cardIsShared: game.cardVersion.card.isShared,
    players: participantsOf(position.rules).map((seat) => ({ name: seatName(seat), isBot: false })),
    ownSeat: null,
    seed: null,
    sharedDeal: null,
    result: game.result as GameResult | null,
  };
}
