import type { Card } from "@/engine/card/card";
import { checkCallAllowed, checkClaimAllowed } from "@/engine/game/calling";
import { TILES_IN_A_PASS, tilesOwedInPass } from "@/engine/game/charleston/charleston-order";
import { mayThrowIn, withoutMistakes } from "@/engine/game/endings/declaration";
import { isDealtHand, isWin, withTile } from "@/engine/game/endings/winning";
import { handBeforeCall, callsFromHolding, type PossibleCall } from "@/engine/game/exposing";
import { lyingTiles } from "@/engine/game/face-up";
import type { Move } from "@/engine/game/move";
import { isTwoRack, seatsOf, type Seat } from "@/engine/game/rules";
import { hasJustCalled } from "@/engine/game/table";
import { checkChallenge } from "@/engine/game/variants/real-table";
import { rackWins, type RackWin } from "@/engine/game/variants/two-rack";
import { LARGEST_SET, SMALLEST_SET } from "@/engine/tiles/hand";
import { BLANK, isOrdinary, JOKER, type Tile } from "@/engine/tiles/tile";
import { countOf, repeat } from "@/engine/tiles/tile-list";
import { holdingOf, type SeatView } from "./seat-view";

export interface LegalPass {
  do: "pass" | "courtesy";
  min: number;
  max: number;
  /** The tiles that may go, one entry for each copy on the rack. */
  tiles: Tile[];
}

export type LegalCall = PossibleCall;
export type LegalWin = RackWin;

export interface LegalExchange {
  owner: Seat;
  exposure: number;
  /** The real tile that is given for the joker. */
  tile: Tile;
}

/** Everything a seat may do now, so that a table can offer it without knowing a rule. */
export interface LegalMoves {
  pass: LegalPass | null;
  canVote: boolean;
  canDraw: boolean;
  /** Each kind of tile that may be discarded, once. */
  discards: Tile[];
  /** Smallest first, and within a size the fewest jokers first. */
  calls: LegalCall[];
  /** In real-table mode any hand may say Mah Jongg, here and in `canDeclare`. */
  canClaim: boolean;
  canSkip: boolean;
  canDeclare: boolean;
  exchanges: LegalExchange[];
  /** The other forms that the new exposure could take. */
  resizes: LegalCall[];
  /** In the two-rack game, the ways to `claim` or `declare`. A bare move takes the first. */
  wins: LegalWin[];
  /** The discards that the seat may `swap` a blank for, each kind once. */
  swaps: Tile[];
  /** The seats that the bettor may `bet` on. */
  bets: Seat[];
  /** The seats that this one may `challenge`, rightly or not, even when it is not asked. */
  challenges: Seat[];
  canShow: boolean;
  canTakeBack: boolean;
  /** Unasked after another's Mah Jongg, or to give up the seat's own false one. */
  canThrowIn: boolean;
}

/**
 * Everything that a seat may do now, from its view alone. A seat that is not being asked may do
 * nothing, except challenge or throw in at a real table.
 */
export function legalMoves(card: Card, view: SeatView): LegalMoves {
  return {
    pass: null,
    canVote: false,
    canDraw: false,
    discards: [],
    calls: [],
    canClaim: false,
    canSkip: false,
    canDeclare: false,
    exchanges: [],
    resizes: [],
    wins: [],
    swaps: [],
    bets: [],
    challenges: [],
    canShow: false,
    canTakeBack: false,
    canThrowIn: false,
    ...(view.ask && answersTo(card, view)),
    ...(view.rules.realTable && unaskedMoves(view)),
  };
}

/**
 * What a player most likely means by pressing Call when no call is legal: the matching tiles, with
 * jokers only if they would make up a pung. Its refusal then names the real mistake.
 */
export function attemptedCall({ rack, discards }: SeatView): Move {
  const called = discards.at(-1)?.tile;
  const matching = rack.filter((tile) => tile === called).slice(0, LARGEST_SET - 1);
  const short = Math.max(0, SMALLEST_SET - 1 - matching.length);
  const jokers = countOf(rack, JOKER) >= short ? short : 0;
  return { do: "call", tiles: [...matching, ...repeat(JOKER, jokers)] };
}

function answersTo(card: Card, view: SeatView): Partial<LegalMoves> {
  const { phase, rack, seat, rules } = view;
  const holding = holdingOf(view);
  switch (phase.kind) {
    case "pass":
      return {
        pass: legalPass("pass", phase.blind ? 0 : tilesOwedInPass(rack), rack),
        canDeclare: isDealtHand(seat, phase.pass) && isWin(card, holding, rules),
      };
    case "vote":
      return { canVote: true };
    case "courtesy":
      return { pass: legalPass("courtesy", 0, rack) };
    case "bet":
      return { bets: seatsOf(rules) };
    case "draw":
      return { canDraw: true };
    case "turn": {
      const { can, wins } = hasJustCalled(phase) ? NO_WIN : winning(card, view, null);
      return {
        discards: [...new Set(rack)],
        exchanges: legalExchanges(view),
        swaps: legalSwaps(view),
        canDeclare: can,
        wins,
        resizes: hasJustCalled(phase) ? legalResizes(card, view) : [],
      };
    }
    case "claim": {
      const isCold = checkClaimAllowed(rules, view.shortWall) !== null;
      const { can, wins } = isCold ? NO_WIN : winning(card, view, phase.tile);
      const isWinOnly = checkCallAllowed(rules, view.wall) !== null;
      const calls = isWinOnly ? [] : callsFromHolding(card, holding, phase.tile, rules);
      return { calls, canClaim: can, wins, canSkip: true };
    }
    case "declaration":
      return phase.shown && phase.tile
        ? { calls: callsFromHolding(card, holding, phase.tile, withoutMistakes(rules)) }
        : { canShow: true, canTakeBack: phase.thrownIn.length === 0 };
    case "over":
      return {};
  }
}

function unaskedMoves({ phase, seat, seats, rules }: SeatView): Partial<LegalMoves> {
  const isPlaying = seats[seat]?.dead === false;
  if (!isPlaying) return {};
  switch (phase.kind) {
    case "draw":
    case "turn":
    case "claim":
      return {
        challenges: seatsOf(rules).filter((target) => !checkChallenge(seats, phase, seat, target)),
      };
    case "declaration":
      return { canThrowIn: mayThrowIn(phase, seat) };
    default:
      return {};
  }
}

interface Winning {
  can: boolean;
  wins: LegalWin[];
}

const NO_WIN: Winning = { can: false, wins: [] };

function winning(card: Card, view: SeatView, discard: Tile | null): Winning {
  const { rules } = view;
  const holding = holdingOf(view);
  if (isTwoRack(rules)) {
    const wins = rackWins(card, holding, discard);
    return { can: wins.length > 0, wins };
  }
  const hand = discard ? withTile(holding, discard) : holding;
  return { can: rules.realTable || isWin(card, hand, rules), wins: [] };
}

function legalPass(kind: LegalPass["do"], min: number, rack: readonly Tile[]): LegalPass {
  return { do: kind, min, max: TILES_IN_A_PASS, tiles: rack.filter(isOrdinary) };
}

function legalResizes(card: Card, view: SeatView): LegalCall[] {
  const afterCall = holdingOf(view);
  const current = afterCall.exposures.at(-1);
  const { hand, called } = handBeforeCall(afterCall);
  return callsFromHolding(card, { ...afterCall, ...hand }, called, view.rules).filter(
    ({ size, jokers, onRack }) =>
      size !== current?.size || jokers !== current.jokers || onRack !== current.onRack,
  );
}

function legalSwaps({ rack, discards }: SeatView): Tile[] {
  if (!rack.includes(BLANK)) return [];
  return [...new Set(lyingTiles(discards))].filter(isOrdinary);
}

function legalExchanges({ seats, rack }: SeatView): LegalExchange[] {
  return seats.flatMap(({ exposures }, owner) =>
    exposures.flatMap(({ tile, jokers }, exposure) =>
      jokers > 0 && rack.includes(tile) ? [{ owner, exposure, tile }] : [],
    ),
  );
}
