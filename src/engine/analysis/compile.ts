import type { Card, Line, Target } from "@/engine/card/card";
import { finish, TARGETS_IN_A_STEP, type Steps } from "@/engine/steps";
import { HAND_SIZE } from "@/engine/tiles/hand";
import { TILES } from "@/engine/tiles/tile";
import { kindOf, rackCounts, zeroCounts, type Counts } from "./counts";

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

/** The needs met so far on any card, by `needCode`. */
const NEEDS = new Array<Need | undefined>(TILES.length * COUNTS * COUNTS);

/**
 * A target with its tiles turned into numbers. Each full garbage collection visits every object that
 * is kept, so its needs lie in one typed array for the card, and lists are made only when asked for.
 */
export class CompiledTarget {
  /** How many kinds of tile it has. */
  readonly needCount: number;
  private keptNeeds: readonly Need[] | null = null;
  private keptPlaces: Counts | null = null;

  constructor(
    /** Its place among all the card's targets. */
    readonly index: number,
    readonly line: Line,
    readonly target: Target,
    /** `HAND_SIZE` places for each of the card's targets. */
    private readonly needCodes: Uint16Array,
  ) {
    this.needCount = writeNeeds(target, needCodes, index * HAND_SIZE);
  }

  /** `needs[nth]` with no list made, for passes over much of a card. */
  needAt(nth: number): Need {
    return NEEDS[this.needCodes[this.index * HAND_SIZE + nth]!]!;
  }

  /** One for each of its kinds of tile, in printed order. */
  get needs(): readonly Need[] {
    if (this.keptNeeds) return this.keptNeeds;
    const needs = new Array<Need>(this.needCount);
    for (let nth = 0; nth < needs.length; nth++) needs[nth] = this.needAt(nth);
    return (this.keptNeeds = needs);
  }

  /** How many places it has for each kind in `TILES`. */
  get places(): Counts {
    return (this.keptPlaces ??= rackCounts(this.target.tiles));
  }
}

export interface CompiledCard {
  readonly targets: readonly CompiledTarget[];
  /** For each kind, the `index` of each target that has a set of it. */
  readonly withSetOf: readonly Uint32Array[];
  /** The value of the cheapest line. */
  readonly leastValue: number;
}

const compiledCards = new WeakMap<Card, CompiledCard>();

/** Compiles a card the first time it is seen, and remembers the result as long as the card lives. */
export function compile(card: Card): CompiledCard {
  return compiledCards.get(card) ?? finish(compiling(card));
}

export function* compiling(card: Card): Steps<CompiledCard> {
  const known = compiledCards.get(card);
  if (known) return known;

  const count = card.lines.reduce((sum, line) => sum + line.targets.length, 0);
  const needCodes = new Uint16Array(count * HAND_SIZE);
  const targets: CompiledTarget[] = [];
  const holders = TILES.map((): number[] => []);
  for (const line of card.lines) {
    for (const target of line.targets) {
      const index = targets.length;
      targets.push(new CompiledTarget(index, line, target, needCodes));
      for (const [tile] of target.sets) {
        const ofKind = holders[kindOf(tile)]!;
        if (ofKind.at(-1) !== index) ofKind.push(index);
      }
      if (targets.length % TARGETS_IN_A_STEP === 0) yield;
    }
  }
  const withSetOf = holders.map((indexes) => new Uint32Array(indexes));
  const leastValue = Math.min(...card.lines.map(({ value }) => value));
  // Another caller may have compiled it between these steps, and targets are compared by identity.
  if (!compiledCards.has(card)) compiledCards.set(card, { targets, withSetOf, leastValue });
  return compile(card);
}

/** The targets that have a set of one kind, in the card's order. */
export function targetsWithSet(
  { targets, withSetOf }: CompiledCard,
  kind: number,
): CompiledTarget[] {
  const holders: CompiledTarget[] = [];
  for (const index of withSetOf[kind] ?? []) holders.push(targets[index]!);
  return holders;
}

/** Scratch for `writeNeeds`, which leaves them at zero. */
const exactCounts = zeroCounts();
const totalCounts = zeroCounts();

/** Writes a code for each of a target's needs, and returns their count. */
function writeNeeds({ tiles, exact }: Target, codes: Uint16Array, start: number): number {
  for (const tile of exact) exactCounts[kindOf(tile)]!++;
  for (const tile of tiles) totalCounts[kindOf(tile)]!++;
  let end = start;
  for (const tile of tiles) {
    const kind = kindOf(tile);
    if (totalCounts[kind] === 0) continue;
    codes[end++] = needCode(kind, exactCounts[kind]!, totalCounts[kind]!);
    exactCounts[kind] = totalCounts[kind] = 0;
  }
  return end - start;
}

function needCode(kind: number, exact: number, total: number): number {
  const code = (kind * COUNTS + exact) * COUNTS + total;
  NEEDS[code] ??= { kind, exact, total };
  return code;
}
