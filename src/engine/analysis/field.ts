import type { Card } from "@/engine/card/card";
import { finish, TARGETS_IN_A_STEP, type Steps } from "@/engine/steps";
import { HAND_SIZE, type Exposure } from "@/engine/tiles/hand";
import { TILES } from "@/engine/tiles/tile";
import { compiling, targetsWithSet, type CompiledCard, type CompiledTarget } from "./compile";
import { kindOf, zeroCounts, type Counts } from "./counts";
import { BLOCK } from "./kernel/layout";

/** The targets that are open to a hand with certain exposures. Each exposure narrows the field. */
export interface Field {
  /** In the card's order. A target's `place` is its index here. */
  readonly targets: readonly CompiledTarget[];
  /** Given if the field is a whole card, the only kind large enough to need the card's indexes. */
  readonly wholeCard?: CompiledCard;
  /** For each kind, the places that the exposures fill. */
  readonly filled: Counts;
  /** For each kind, the most copies that any target can use. */
  readonly depths: Uint8Array;
  /** For each kind, the most that any target needs as singles and pairs. */
  readonly mostExact: Uint8Array;
  /** For each kind, a bit for each size of set that may be exposed next. */
  readonly callSizes: Uint8Array;
  /** The exposures that led here, as `setKey`s in rising order. */
  readonly exposed: readonly number[];
  /** The fields that one more exposure leads to, by `setKey`, as far as they have been asked for. */
  readonly narrower: Map<number, Field>;
  /** All the card's fields so far. Only those with targets are kept, so the card bounds the memory. */
  readonly family: Map<string, Field>;
  /** The count of targets, padded to whole blocks. */
  readonly width: number;
  /** Where its table and records lie in the kernel's memory, if they were written in the present `era`. */
  address: number;
  records: number;
  era: number;
}

/** Where exposures that fit no line lead. */
export const NO_FIELD = finish(buildField([], [], new Map()));
const wholeCards = new WeakMap<Card, Field>();

export function fieldOf(card: Card, exposures: readonly Exposure[]): Field {
  let field = wholeCards.get(card) ?? finish(buildingField(card));
  for (const { tile, size } of exposures) field = fieldAfter(field, kindOf(tile), size);
  return field;
}

/** The field of a hand with no exposures. */
export function* buildingField(card: Card): Steps<Field> {
  if (!wholeCards.has(card)) {
    const compiled = yield* compiling(card);
    const field = yield* buildField(compiled.targets, [], new Map(), compiled);
    if (!wholeCards.has(card)) wholeCards.set(card, field);
  }
  return wholeCards.get(card)!;
}

export function mayExpose({ callSizes }: Field, kind: number, size: number): boolean {
  return size < HAND_SIZE && ((callSizes[kind] ?? 0) & (1 << size)) !== 0;
}

/** The field after one more exposure. It has no targets if the exposure fits none. */
export function fieldAfter(field: Field, kind: number, size: number): Field {
  if (!mayExpose(field, kind, size)) return NO_FIELD;
  const key = setKey(kind, size);
  let after = field.narrower.get(key);
  if (!after) {
    after = narrow(field, key);
    field.narrower.set(key, after);
  }
  return after;
}

function narrow(field: Field, key: number): Field {
  const exposed = [...field.exposed, key].sort((left, right) => left - right);
  const name = exposed.join();
  let after = field.family.get(name);
  if (!after) {
    const kind = Math.floor(key / HAND_SIZE);
    const holders = field.wholeCard ? targetsWithSet(field.wholeCard, kind) : field.targets;
    const open = holders.filter((target) => mayShow(target, field.exposed, key));
    after = finish(buildField(open, exposed, field.family));
    field.family.set(name, after);
  }
  return after;
}

/** Two like exposures need two like sets. */
function mayShow(
  { line, target }: CompiledTarget,
  exposed: readonly number[],
  key: number,
): boolean {
  let spare = 0;
  for (const set of target.sets) spare += Number(setKey(kindOf(set[0]), set[1]) === key);
  for (const shown of exposed) spare -= Number(shown === key);
  return spare > 0 && !line.concealed;
}

function setKey(kind: number, size: number): number {
  return kind * HAND_SIZE + size;
}

function* buildField(
  targets: readonly CompiledTarget[],
  exposed: readonly number[],
  family: Map<string, Field>,
  wholeCard?: CompiledCard,
): Steps<Field> {
  const filled = zeroCounts();
  for (const key of exposed) filled[Math.floor(key / HAND_SIZE)]! += key % HAND_SIZE;

  const depths = new Uint8Array(TILES.length);
  const mostExact = new Uint8Array(TILES.length);
  const callSizes = new Uint8Array(TILES.length);
  for (const [place, compiled] of targets.entries()) {
    if (place % TARGETS_IN_A_STEP === 0) yield;
    for (let nth = 0; nth < compiled.needCount; nth++) {
      const { kind, exact, total } = compiled.needAt(nth);
      depths[kind] = Math.max(depths[kind]!, total - filled[kind]!);
      mostExact[kind] = Math.max(mostExact[kind]!, exact);
    }
    for (const [tile, size] of compiled.target.sets) {
      const kind = kindOf(tile);
      if (mayShow(compiled, exposed, setKey(kind, size))) callSizes[kind]! |= 1 << size;
    }
  }
  const width = Math.max(1, Math.ceil(targets.length / BLOCK)) * BLOCK;
  const narrower = new Map<number, Field>();
  return {
    targets,
    wholeCard,
    filled,
    depths,
    mostExact,
    callSizes,
    exposed,
    narrower,
    family,
    width,
    address: 0,
    records: 0,
    era: 0,
  };
}
