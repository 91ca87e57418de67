import { compile, type CompiledTarget } from "@/engine/analysis/compile";
import { nearTargets } from "@/engine/analysis/matcher";
import type { Card } from "@/engine/card/card";
import { randomFrom } from "@/engine/random/random";
import { finish, TARGETS_IN_A_STEP, type Steps } from "@/engine/steps";
import { HAND_SIZE } from "@/engine/tiles/hand";
import { fullSet } from "@/engine/tiles/tile-set";
import { noAmounts, type Amounts } from "./amounts";

const SHUFFLES = 20;
const PER_TILE_AWAY = 0.3;
const PER_EXACT_TILE = 0.8;
const IF_CONCEALED = 0.4;
/** About what a full-size card measures. It only sets where the scale has its zero. */
const USUAL_PACE = -7;
/** The fit has met no card that is slower or quicker than these. */
const [SLOWEST, QUICKEST] = [-3, 2];

/** What is true of a card before any tile is dealt. */
export interface CardTraits {
  /**
   * How near a dealt hand usually is, on a log scale. The same hand wins less often on an easy
   * card, because the opponents are quicker too.
   */
  readonly pace: number;
  /** For each kind, the share of players' hands that will use it, and use it in a single or a pair. */
  readonly popularity: Amounts;
  readonly exactPopularity: Amounts;
  /** `[kind][other]` is the share of the hands using one kind that use the other too. */
  readonly companions: readonly Amounts[];
}

const known = new WeakMap<Card, CardTraits>();

export function traitsOf(card: Card): CardTraits {
  return known.get(card) ?? finish(measuringTraits(card));
}

export function* measuringTraits(card: Card): Steps<CardTraits> {
  let traits = known.get(card);
  if (!traits) {
    traits = { pace: yield* measurePace(card), ...(yield* countUses(compile(card).targets)) };
    known.set(card, traits);
  }
  return traits;
}

/** How readily players take up a target, beside one of nothing but sets. */
export function appealOf({ line, target }: CompiledTarget): number {
  let appeal = line.concealed ? IF_CONCEALED : 1;
  for (let tile = 0; tile < target.exact.length; tile++) appeal *= PER_EXACT_TILE;
  return appeal;
}

function* measurePace(card: Card): Steps<number> {
  const random = randomFrom("pace");
  let total = 0;
  let racks = 0;
  for (let shuffle = 0; shuffle < SHUFFLES; shuffle++) {
    const tiles = random.shuffle(fullSet());
    for (; tiles.length >= HAND_SIZE; racks++) {
      let nearness = 0;
      const hand = { rack: tiles.splice(0, HAND_SIZE - 1), exposures: [] };
      for (const { target, away } of nearTargets(card, hand, 1)) {
        nearness += PER_TILE_AWAY ** away * appealOf(target);
      }
      total += Math.log(nearness);
      yield;
    }
  }
  return Math.max(SLOWEST, Math.min(total / racks - USUAL_PACE, QUICKEST));
}

function* countUses(targets: readonly CompiledTarget[]): Steps<Omit<CardTraits, "pace">> {
  const total = targets.reduce((sum, target) => sum + appealOf(target), 0);
  const popularity = noAmounts();
  const exactPopularity = noAmounts();
  const together = popularity.map(() => noAmounts());
  for (const target of targets) {
    if (target.index % TARGETS_IN_A_STEP === 0) yield;
    const share = appealOf(target) / total;
    for (let nth = 0; nth < target.needCount; nth++) {
      const { kind, exact } = target.needAt(nth);
      popularity[kind]! += share;
      if (exact > 0) exactPopularity[kind]! += share;
      for (let other = 0; other < target.needCount; other++) {
        together[kind]![target.needAt(other).kind]! += share;
      }
    }
  }
  const companions = together.map((shares, kind) =>
    shares.map((share) => share / (popularity[kind]! || 1)),
  );
  return { popularity, exactPopularity, companions };
}
