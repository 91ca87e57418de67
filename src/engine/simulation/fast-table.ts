import { kindOf } from "@/engine/analysis/counts";
import { addTile, newClubHand, see, takeSeat, type ClubHand } from "@/engine/bots/club-hand";
import type { Card } from "@/engine/card/card";
import type { Move, SeatMove } from "@/engine/game/move";
import { seatsOf, STANDARD_RULES, type Seat } from "@/engine/game/rules";
import type { ClaimPhase, Deal } from "@/engine/game/state";
import type { Exposure } from "@/engine/tiles/hand";
import type { Tile } from "@/engine/tiles/tile";

/**
 * The standard game between four club bots, with no views, events or checks. It only moves tiles,
 * and asks engine/game what happens next. Each hand is told only what its seat would see.
 */
export interface FastTable {
  readonly hands: readonly ClubHand[];
  readonly exposures: Exposure[][];
  readonly wall: readonly Tile[];
  /** How many tiles of the wall are gone. */
  drawn: number;
  /** Each seat's answer to the latest discard. */
  readonly answers: ClaimPhase["answers"];
  /** Where the moves are written, if anyone wants them. */
  readonly moves: SeatMove[] | null;
}

/** One game ends before the next begins, so all games share these. */
const hands = seatsOf(STANDARD_RULES).map(newClubHand);

export function newFastTable(
  card: Card,
  { racks, wall }: Deal,
  moves: SeatMove[] | null,
): FastTable {
  const exposures = hands.map((): Exposure[] => []);
  hands.forEach((hand, seat) => {
    takeSeat(hand, card, { seat, rack: racks[seat]!, exposures, discards: [] });
  });
  return { hands, exposures, wall, drawn: 0, answers: hands.map(() => null), moves };
}

export function tilesLeft({ wall, drawn }: FastTable): number {
  return wall.length - drawn;
}

export function recordMove({ moves }: FastTable, seat: Seat, move: Move): void {
  moves?.push({ seat, ...move });
}

/** A tile that the seat could not see comes to its rack. */
export function receive(hand: ClubHand, tile: Tile): void {
  const kind = kindOf(tile);
  addTile(hand, kind);
  see(hand, kind, 1);
}

/** Tiles from a seat's rack come face up, or go the other way if `count` is negative. */
export function showOthers({ hands }: FastTable, seat: Seat, kind: number, count: number): void {
  for (let other = 0; other < hands.length; other++) {
    if (other !== seat) see(hands[other]!, kind, count);
  }
}
