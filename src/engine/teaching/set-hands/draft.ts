import type { Card, Target, TargetSet } from "@/engine/card/card";
import type { SeatMove } from "@/engine/game/move";
import { EAST, seatAfter, STANDARD_RULES, type Seat } from "@/engine/game/rules";
import type { Random } from "@/engine/random/random";
import { HAND_SIZE } from "@/engine/tiles/hand";
import { isOrdinary, JOKER, type Tile } from "@/engine/tiles/tile";
import { repeat, without } from "@/engine/tiles/tile-list";
import { copiesOf, fullSet } from "@/engine/tiles/tile-set";
import { pastCharleston, SEATS, type Opening } from "./arrange";
import type { HandRequest } from "./request";

/** How many tiles of a line the other seats start with, as after an ordinary Charleston. */
const OTHERS_START_WITH = 7;
const RACK_SIZE = HAND_SIZE - 1;

/** A call by another seat, which puts a joker on the table for the learner to take. */
type Bait = { thrower: Seat; caller: Seat; tile: Tile; shown: Tile[] };

/** The tiles that must be in certain places, whatever else is. */
type Plan = { racks: Tile[][]; bait?: Bait; offered?: Tile; drawn?: Tile };

/**
 * One try at the requested hand, built toward `target`. What comes up early is not left to the
 * players: the moves that lead to it are made already. Null if the tiles run short.
 */
export function draftHand(
  card: Card,
  request: HandRequest,
  target: Target,
  random: Random,
): Opening | null {
  const plan = planFor(card, request, target, random);
  if (!plan) return null;
  const reserved = [...plan.racks.flat(), plan.bait?.tile, plan.offered, plan.drawn];
  const unplaced = without(
    fullSet(),
    reserved.filter((tile) => tile !== undefined),
  );
  if (!unplaced) return null;

  const box = random.shuffle(unplaced);
  const take = (fits: (tile: Tile) => boolean): Tile[] => {
    const place = box.findIndex(fits);
    return place < 0 ? [] : box.splice(place, 1);
  };
  const isSpare = (tile: Tile): boolean =>
    isOrdinary(tile) && !target.tiles.includes(tile) && tile !== plan.drawn;
  const spare = (): Tile => take(isSpare)[0]!;

  const racks = plan.racks.map((placed, seat) => {
    const rack = [...placed];
    if (seat !== request.seat && rack.length === 0) {
      const toward = random.pick(random.pick(card.lines).targets).tiles;
      for (const wanted of random.shuffle(toward).slice(0, OTHERS_START_WITH)) {
        rack.push(...take((tile) => tile === wanted && isSpare(tile)));
      }
      if (random.below(2) === 0) rack.push(...take((tile) => tile === JOKER));
    }
    while (rack.length < RACK_SIZE) rack.push(spare());
    return rack;
  });

  const { moves, thrown } = firstTurns(request, plan, racks, spare);
  const [eastsExtra = spare(), ...draws] = thrown;
  racks[EAST]!.push(eastsExtra);

  const wall = [...draws, ...(plan.drawn ? [plan.drawn] : []), ...random.shuffle(box)];
  const opening = pastCharleston({ racks, wall, dice: null });
  return { ...opening, moves: [...opening.moves, ...moves] };
}

function planFor(card: Card, request: HandRequest, target: Target, random: Random): Plan | null {
  const { seat, away, early } = request;
  const sets = random.shuffle(target.sets);
  const tiles = [...sets.flatMap(withJokersNeeded), ...target.exact];
  // The tile that the learner calls for, or that the joker stands in for, is one that the hand
  // lacks.
  const awaited = early === "call" || early === "joker" ? sets[0] : undefined;
  const whole = awaited ? withJokersNeeded(awaited) : [];
  const kept = whole.slice(1);
  const others = random.shuffle(without(tiles, whole)!);
  const held = [...kept, ...others].slice(0, HAND_SIZE - away);
  const racks = SEATS.map((each) => (each === seat ? held : []));

  if (early === null) return { racks };
  if (early === "joker") return { racks, drawn: JOKER };
  if (early === "call") return awaited ? { racks, offered: awaited[0] } : null;

  const theirs = random.pick(random.pick(card.lines).targets);
  const set = theirs.sets.find(([tile, size]) => size <= copiesOf(tile) && !tiles.includes(tile));
  if (!set) return null;
  const [tile, size] = set;
  const [thrower, caller] = SEATS.filter((each) => each !== seat) as [Seat, Seat];
  const shown: Tile[] = [...repeat(tile, size - 2), JOKER];
  const rest = random
    .shuffle(theirs.tiles)
    .filter((each) => each !== tile && !tiles.includes(each));
  racks[caller] = [...shown, ...rest.slice(0, OTHERS_START_WITH - shown.length)];
  return { racks, bait: { thrower, caller, tile, shown }, drawn: tile };
}

/** A set as it could really be held: a quint of a suit tile has a joker in it. */
function withJokersNeeded([tile, size]: TargetSet): Tile[] {
  const real = Math.min(size, copiesOf(tile));
  return [...repeat(tile, real), ...repeat(JOKER, size - real)];
}

/**
 * Play up to the learner's chance. Each player throws the tile just received, so no rack changes,
 * and `thrown` lists those tiles: East's fourteenth, then the draws.
 */
function firstTurns(
  { seat: learnerSeat, early }: HandRequest,
  { bait, offered }: Plan,
  racks: Tile[][],
  spare: () => Tile,
): { moves: SeatMove[]; thrown: Tile[] } {
  const moves: SeatMove[] = [];
  const thrown: Tile[] = [];
  if (early === null) return { moves, thrown };

  function takeTurn(seat: Seat, tile: Tile): void {
    if (thrown.length > 0) moves.push({ seat, do: "draw" });
    thrown.push(tile);
    moves.push({ seat, do: "discard", tile });
  }
  function letItGo(...besides: Seat[]): void {
    for (const seat of SEATS) if (!besides.includes(seat)) moves.push({ seat, do: "skip" });
  }
  function goRound(from: Seat, to: Seat): void {
    for (let seat = from; seat !== to; seat = nextSeat(seat)) {
      takeTurn(seat, spare());
      letItGo(seat);
    }
  }

  if (offered) {
    const thrower = seatAfter(learnerSeat, -1, STANDARD_RULES);
    goRound(EAST, thrower);
    takeTurn(thrower, offered);
    letItGo(thrower, learnerSeat);
  } else if (bait) {
    const { thrower, caller, tile, shown } = bait;
    goRound(EAST, thrower);
    takeTurn(thrower, tile);
    letItGo(thrower, caller);
    moves.push({ seat: caller, do: "call", tiles: shown });
    moves.push({ seat: caller, do: "discard", tile: racks[caller]!.at(-1)! });
    letItGo(caller);
    goRound(nextSeat(caller), learnerSeat);
  } else {
    // East's first turn has no draw, so East's joker comes on the second.
    goRound(EAST, nextSeat(EAST));
    goRound(nextSeat(EAST), learnerSeat);
  }
  return { moves, thrown };
}

function nextSeat(seat: Seat): Seat {
  return seatAfter(seat, 1, STANDARD_RULES);
}
