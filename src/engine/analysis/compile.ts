import type { Card, Line, Target } from "@/engine/card/card";
import { TILE_INDEX, TILES } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import { kindOf, rackCounts } from "./counts";

/** What a target asks of one kind of tile. */
export interface Need {
  /** The tile's place in `TILES`. */
  readonly kind: number;
  readonly exact: number;
  /** The exact tiles and those in sets, together. */
  readonly total: number;
}

export interface CompiledTarget {
  /** Its place among all the card's targets. */
  readonly index: number;
  readonly line: Line;
  readonly target: Target;
  readonly needs: readonly Need[];
  readonly sets: readonly { readonly kind: number; readonly size: number }[];
  /** How many places it has for each kind in `TILES`. */
  readonly places: readonly number[];
}

/** A card with its tiles turned into numbers. */
export interface CompiledCard {
  readonly targets: readonly CompiledTarget[];
  /** For each kind, the targets that have a set of it. */
  readonly withSetOf: readonly (readonly CompiledTarget[])[];
  /** The value of the cheapest line. */
  readonly leastValue: number;
}

const compiledCards = new WeakMap<Card, CompiledCard>();

/** Compiles a card the first time it is seen, and remembers the result as long as the card lives. */
export function compile(card: Card): CompiledCard {
  let compiled = compiledCards.get(card);
  if (!compiled) {
    compiled = build(card);
    compiledCards.set(card, compiled);
  }
  return compiled;
}

function build(card: Card): CompiledCard {
  const targets = card.lines
    .flatMap((line) => line.targets.map((target) => ({ line, target })))
    .map(({ line, target }, index) => ({
      index,
      line,
      target,
      needs: needsOf(target),
      sets: target.sets.map(([tile, size]) => ({ kind: kindOf(tile), size })),
      places: rackCounts(target.tiles),
    }));
  return {
    targets,
    withSetOf: indexBySet(targets),
    leastValue: Math.min(...card.lines.map(({ value }) => value)),
  };
}

function needsOf({ tiles, exact }: Target): Need[] {
  return [...new Set(tiles)].map((tile) => ({
    kind: TILE_INDEX[tile],
    exact: countOf(exact, tile),
    total: countOf(tiles, tile),
  }));
}

function indexBySet(targets: readonly CompiledTarget[]): CompiledTarget[][] {
  const withSetOf = TILES.map((): CompiledTarget[] => []);
  for (const target of targets) {
    for (const { kind, exact, total } of target.needs) {
      if (total > exact) withSetOf[kind]!.push(target);
    }
  }
  return withSetOf;
}
