import type { LaidOutGroup, GroupPlace } from "@/engine/card/lay-out";
import { HAND_SIZE, type Hand } from "@/engine/tiles/hand";
import { isOrdinary, JOKER, TILES, type Tile } from "@/engine/tiles/tile";
import { countOf, repeat } from "@/engine/tiles/tile-list";

/** The first week's game has this one line. Its targets are far too many to list. */
export const NO_CARD_LINE = { id: "Four pungs and a pair", value: 25 };

export const PUNG = 3;
const PAIR = 2;
const PUNGS_IN_A_HAND = 4;

/** The real tiles held toward one group. */
interface Start {
  tile: Tile;
  count: number;
}

interface Grouping {
  pungs: Start[];
  pair: Start;
  /** How many hidden tiles count, jokers among them. */
  counted: number;
}

const NOT_STARTED: Start = { tile: JOKER, count: 0 };

/** Tiles away from any four pungs and a pair. */
export function noCardAway(hand: Hand): number {
  return HAND_SIZE - hand.exposures.length * PUNG - bestGrouping(hand).counted;
}

/** The tiles that would bring the hand nearer, a joker among them if it would. */
export function noCardWanted(hand: Hand): Tile[] {
  const away = noCardAway(hand);
  return TILES.filter((tile) => noCardAway({ ...hand, rack: [...hand.rack, tile] }) < away);
}

/** The hand as four pungs and then its pair. A group with no real tile yet is drawn as jokers. */
export function layOutNoCard(hand: Hand): LaidOutGroup[] {
  const { pungs, pair } = bestGrouping(hand);
  let jokers = countOf(hand.rack, JOKER);
  const shown = hand.exposures.map(({ tile, jokers }) =>
    group({ tile, count: PUNG - jokers }, PUNG, jokers, true),
  );
  const hidden = pungs.map((start) => {
    const used = Math.min(jokers, PUNG - start.count);
    jokers -= used;
    return group(start, PUNG, used, false);
  });
  return [...shown, ...hidden, group(pair, PAIR, 0, false)];
}

/** Tries each tile as the pair. The pungs then simply take the largest groups that are left. */
function bestGrouping({ rack, exposures }: Hand): Grouping {
  const pungsToMake = PUNGS_IN_A_HAND - exposures.length;
  const jokers = countOf(rack, JOKER);
  const held = [...new Set(rack)]
    .filter(isOrdinary)
    .map((tile) => ({ tile, count: countOf(rack, tile) }));
  // Tiles held equally often make equally good pairs.
  const onePerCount = new Map(held.map(({ tile, count }) => [count, tile]));
  const pairs = [...onePerCount].map(([count, tile]) => ({ tile, count: Math.min(count, PAIR) }));

  return [...pairs, NOT_STARTED]
    .map((pair) => {
      const pungs = largestStarts(held, pair, pungsToMake);
      const real = pungs.reduce((sum, { count }) => sum + count, 0);
      return { pungs, pair, counted: pair.count + Math.min(real + jokers, pungsToMake * PUNG) };
    })
    .reduce((best, each) => (each.counted > best.counted ? each : best));
}

function largestStarts(held: readonly Start[], pair: Start, wanted: number): Start[] {
  const starts: Start[] = [];
  for (const { tile, count } of held) {
    for (let left = count - (tile === pair.tile ? pair.count : 0); left > 0; left -= PUNG) {
      starts.push({ tile, count: Math.min(left, PUNG) });
    }
  }
  while (starts.length < wanted) starts.push(NOT_STARTED);
  return starts.sort((left, right) => right.count - left.count).slice(0, wanted);
}

function group(
  { tile, count }: Start,
  size: number,
  jokers: number,
  exposed: boolean,
): LaidOutGroup {
  const tiles = repeat(tile, size);
  const places = tiles.map((_, index): GroupPlace => {
    if (index < count) return { tile, state: "held" };
    return { tile, state: index < count + jokers ? "joker" : "missing" };
  });
  return { tiles, places, exposed, isSet: size === PUNG, color: null, sign: null };
}
