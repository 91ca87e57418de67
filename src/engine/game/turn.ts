import { tileName } from "@/engine/tiles/names";
import { BLANK, isOrdinary, JOKER, type Tile } from "@/engine/tiles/tile";
import { without } from "@/engine/tiles/tile-list";
import { endWithoutWinner } from "./endings/ending";
import { withJokerRedeemed } from "./exposing";
import type { MoveOf } from "./move";
import { checkHeld, takeFrom } from "./rack";
import { refuse, type Refusal } from "./refusal";
import { seatAfter, type Rules, type Seat } from "./rules";
import type { GameState } from "./state";
import { announce, newTurn, openPhase, playerAt, turnAfterExchange } from "./table";
import { wrongMoment } from "./timing";

export function draw(state: GameState, seat: Seat): Refusal | null {
  const { phase } = state;
  if (phase.kind !== "draw" || phase.seat !== seat) return wrongMoment(state, seat, "draw");

  const player = playerAt(state, seat);
  // A draw is never asked for when the wall is empty.
  const tile = state.wall.shift() as Tile;
  player.rack = [...player.rack, tile];
  player.arrived = [tile];
  announce(state, { kind: "drew", seat });
  openPhase(state, newTurn(seat, "draw"));
  return null;
}

export function discard(state: GameState, seat: Seat, { tile }: MoveOf<"discard">): Refusal | null {
  const { phase } = state;
  if (phase.kind !== "turn" || phase.seat !== seat) return wrongMoment(state, seat, "discard");
  const player = playerAt(state, seat);
  const notHeld = checkHeld(player.rack, [tile]);
  if (notHeld) return notHeld;

  player.rack = takeFrom(player.rack, [tile]);
  player.arrived = [];
  state.discards.push({ seat, tile });
  announce(state, { kind: "discarded", seat, tile });
  if (canBeCalled(tile)) offer(state, seat, tile);
  else playOnFrom(state, seat);
  return null;
}

export function exchange(state: GameState, seat: Seat, move: MoveOf<"exchange">): Refusal | null {
  const { phase } = state;
  if (phase.kind !== "turn" || phase.seat !== seat) return wrongMoment(state, seat, "exchange");
  const player = playerAt(state, seat);
  const owner = state.players[move.owner];
  const exposure = owner?.exposures[move.exposure];
  if (!owner || !exposure) {
    return refuse(
      "exchange-no-exposure",
      "There is no exposure there. A joker can be taken only from a set shown on top of a rack.",
    );
  }
  const { tile, jokers } = exposure;
  const name = tileName(tile);
  if (jokers === 0) {
    return refuse("exchange-no-joker", `That set of ${name}s has no joker in it to take.`);
  }
  if (!player.rack.includes(tile)) {
    return refuse(
      "exchange-without-tile",
      `To take that joker you must give the real tile it stands for, and you have no ${name} on your rack.`,
    );
  }

  owner.exposures = owner.exposures.with(move.exposure, withJokerRedeemed(exposure));
  player.rack = [...takeFrom(player.rack, [tile]), JOKER];
  player.arrived = [...(without(player.arrived, [tile]) ?? player.arrived), JOKER];
  announce(state, { kind: "exchanged", seat, owner: move.owner, tile });
  openPhase(state, turnAfterExchange(phase));
  return null;
}

/** Trades a blank for the newest discard of that kind. The blank takes its place on the table. */
export function swap(state: GameState, seat: Seat, { tile }: MoveOf<"swap">): Refusal | null {
  const { phase, discards } = state;
  if (phase.kind !== "turn" || phase.seat !== seat) return wrongMoment(state, seat, "swap");
  const player = playerAt(state, seat);
  if (!player.rack.includes(BLANK)) {
    return refuse(
      "swap-no-blank",
      "It takes a blank to pick up an old discard, and you have none.",
    );
  }
  if (!isOrdinary(tile)) {
    return refuse(
      "swap-joker",
      "A blank can be traded for any discard but a joker or another blank.",
    );
  }
  const place = discards.findLastIndex((each) => each.tile === tile && each.takenBy === undefined);
  const taken = discards[place];
  if (!taken) {
    return refuse(
      "swap-not-discarded",
      `There is no ${tileName(tile)} among the discards to take.`,
    );
  }

  discards[place] = { seat: taken.seat, tile: BLANK };
  player.rack = [...takeFrom(player.rack, [BLANK]), tile];
  player.arrived = [...(without(player.arrived, [BLANK]) ?? player.arrived), tile];
  announce(state, { kind: "swapped", seat, tile });
  openPhase(state, turnAfterExchange(phase));
  return null;
}

/** A discarded joker or blank is offered to nobody. */
export function canBeCalled(discarded: Tile): boolean {
  return isOrdinary(discarded);
}

/** The next live hand after a discard that nobody takes, or null if that makes a wall game. */
export function nextToDraw(
  thrower: Seat,
  tilesLeft: number,
  rules: Rules,
  isDead?: (seat: Seat) => boolean,
): Seat | null {
  if (tilesLeft === 0) return null;
  let seat = seatAfter(thrower, 1, rules);
  while (isDead?.(seat)) seat = seatAfter(seat, 1, rules);
  return seat;
}

export function playOnFrom(state: GameState, thrower: Seat): void {
  const seat = nextToDraw(thrower, state.wall.length, state.rules, (each) =>
    Boolean(playerAt(state, each).dead),
  );
  if (seat === null) endWithoutWinner(state, { kind: "wall" });
  else openPhase(state, { kind: "draw", seat });
}

function offer(state: GameState, from: Seat, tile: Tile): void {
  const answers = state.players.map(({ dead }) => (dead ? { do: "skip" as const } : null));
  openPhase(state, { kind: "claim", from, tile, answers });
}
