import type { Card, Line, Target } from "@/engine/card/card";
import { finish, TARGETS_IN_A_STEP, type Steps } from "@/engine/steps";
import { HAND_SIZE } from "@/engine/tiles/hand";
import { TILE_INDEX, TILES } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import { kindOf, rackCounts } from "./counts";

/** A hand holds from none to all of its tiles in one kind. */
const COUNTS = HAND_SIZE + 1;

/** What a target asks of one kind of tile. */
export interface Need {
  /** The tile's place in `TILES`. */
  readonly kind: number;
  readonly exact: number;
  /** The exact tiles and those in sets, together. */
  readonly total: number;
}

interface CompiledSet {
  readonly kind: number;
  readonly size: number;
}

export interface CompiledTarget {
  /** Its place among all the card's targets. */
  readonly index: number;
  readonly line: Line;
  readonly target: Target;
  readonly needs: readonly Need[];
  readonly sets: readonly CompiledSet[];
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

// Targets share these few. A large card would otherwise hold half a million, and each full garbage
// collection would stop the server to visit them.
const sharedNeeds: Need[] = [];
const sharedSets: CompiledSet[] = [];

const compiledCards = new WeakMap<Card, CompiledCard>();

/** Compiles a card the first time it is seen, and remembers the result as long as the card lives. */
export function compile(card: Card): CompiledCard {
  return compiledCards.get(card) ?? finish(compiling(card));
}

export function* compiling(card: Card): Steps<CompiledCard> {
  const known = compiledCards.get(card);
  if (known) return known;

  const targets: CompiledTarget[] = [];
  const withSetOf = TILES.map((): CompiledTarget[] => []);
  for (const line of card.lines) {
    for (const target of line.targets) {
      const compiled = compileTarget(targets.length, line, target);
      targets.push(compiled);
      for (const { kind, exact, total } of compiled.needs) {
        if (total > exact) withSetOf[kind]!.push(compiled);
      }
      if (targets.length % TARGETS_IN_A_STEP === 0) yield;
    }
  }
  const leastValue = Math.min(...card.lines.map(({ value }) => value));
  // Someone else may have compiled it between these steps, and targets are compared by identity.
  if (!compiledCards.has(card)) compiledCards.set(card, { targets, withSetOf, leastValue });
  return compile(card);
}

function compileTarget(index: number, line: Line, target: Target): CompiledTarget {
  return {
    index,
    line,
    target,
    needs: needsOf(target),
    sets: target.sets.map(([tile, size]) => setOf(kindOf(tile), size)),
    places: rackCounts(target.tiles),
  };
}

function needsOf({ tiles, exact }: Target): Need[] {
  return [...new Set(tiles)].map((tile) =>
    needOf(TILE_INDEX[tile], countOf(exact, tile), countOf(tiles, tile)),
  );
}

function needOf(kind: number, exact: number, total: number): Need {
  return (sharedNeeds[(kind * COUNTS + exact) * COUNTS + total] ??= { kind, exact, total });
}

function setOf(kind: number, size: number): CompiledSet {
  return (sharedSets[kind * COUNTS + size] ??= { kind, size });
}
