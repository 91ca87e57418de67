import type { Random } from "@/engine/random/random";
import { buildLine } from "@/engine/teaching/exercises/authored/building";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { fitsTheBox } from "@/engine/tiles/tile-set";
import type { Level } from "../catalog";
import { withQuestion, type DrillMaker } from "../drill";
import { inAnotherSuit, numberAfter } from "../flaws";
import { drawTiles, makeHand, readingSkill, type MadeHand } from "../hands";

/** Places in the hand, counted from 0, and the wrong tiles that lie among the right ones. */
type Gap = { places: number[]; decoys: Tile[] };

const LARGEST_GAP = 4;

export const buildThisLine: DrillMaker = (card, level, random) => {
  const hand = makeHand(card, random);
  const gap = hand && gapFor(hand, level, random);
  if (!hand || !gap) return null;

  const tiles = hand.groups.flatMap((group) => group.tiles);
  const places = tiles.map((tile, place) => (gap.places.includes(place) ? null : tile));
  const missing = tiles.filter((_, place) => gap.places.includes(place));
  const needed = level === 3 ? withOneJoker(hand, missing) : missing;
  const tray = random.shuffle([...needed, ...gap.decoys]);
  if (!fitsTheBox([...places.filter((tile) => tile !== null), ...tray])) return null;
  return withQuestion(buildLine(hand.line, places, tray), { skill: readingSkill(hand.line) });
};

function gapFor({ groups }: MadeHand, level: Level, random: Random): Gap | null {
  const tiles = groups.flatMap((group) => group.tiles);
  let next = 0;
  const [first = [], second = []] = random.shuffle(
    groups.map((group) => group.tiles.map(() => next++)),
  );
  const at = (places: number[]): Tile[] => tiles.filter((_, place) => places.includes(place));
  const elsewhere = (places: number[]): Tile[] => {
    const steps = 1 + random.below(2);
    return at(places).map((tile) => inAnotherSuit(tile, steps));
  };

  if (level === 1) {
    const places = [...first.slice(-1), ...second.slice(-1)];
    return { places, decoys: drawTiles(tiles, 4, random) };
  }
  const decoys = elsewhere(first);
  if (first.length > LARGEST_GAP || decoys.join() === at(first).join()) return null;
  if (level === 2) return { places: first, decoys: [...decoys, ...drawTiles(tiles, 1, random)] };

  const places = [...first, ...second.toReversed()].slice(0, LARGEST_GAP + 1);
  if (places.length <= LARGEST_GAP) return null;
  return { places, decoys: [...decoys.slice(0, 2), ...at(second.slice(0, 1)).map(numberAfter)] };
}

function withOneJoker({ groups }: MadeHand, missing: Tile[]): Tile[] {
  const takesJoker = (tile: Tile): boolean =>
    groups.every(({ wanted, isSet }) => isSet || !wanted.includes(tile));
  const place = missing.findIndex(takesJoker);
  return place < 0 ? missing : missing.with(place, JOKER);
}
