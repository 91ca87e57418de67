import {
  copyWeightByKind,
  findNear,
  rank,
  setWeights,
  someWereDead,
  weighNear,
} from "@/engine/analysis/ranking";
import type { TargetSubset } from "@/engine/analysis/target-subset";
import { HAND_SIZE } from "@/engine/tiles/hand";

/** A hand's worth by rules of thumb, which any club player could give. */
export interface HandRating {
  /** Tiles away from the nearest target, whether or not it can still be made. */
  away: number;
  /** Whether a near target needs a single or pair that can no longer come. */
  someAreDead: boolean;
  /** Higher for a better hand. It compares hands, and is not a probability. */
  strength: number;
  /** For each kind held, the strength of the targets that would miss one such tile. */
  readonly byKind: Float64Array;
}

export interface TileCounts {
  /** On the bot's rack. */
  readonly held: Uint8Array;
  /** In the wall or on another rack, as far as the bot knows. */
  readonly unseen: Int8Array;
}

/** A target's strength is multiplied by these: for each tile away, */
const PER_TILE_AWAY = 0.25;
/** for each missing single or tile of a pair, */
const PER_EXACT_TILE = 0.6;
/** and if it cannot be helped along by calls. */
const IF_CONCEALED = 0.4;
const REACH = 1;

setWeights((away, exactMissing, concealed) => {
  let weight = concealed ? IF_CONCEALED : 1;
  for (let tile = 0; tile < away; tile++) weight *= PER_TILE_AWAY;
  for (let tile = 0; tile < exactMissing; tile++) weight *= PER_EXACT_TILE;
  return weight;
});

export function strengthOf(subset: TargetSubset, { held, unseen }: TileCounts): number {
  return strengthAround(rank(subset, held), subset, unseen);
}

/** Writes its result into `rating`. */
export function rateHand(
  subset: TargetSubset,
  { held, unseen }: TileCounts,
  rating: HandRating,
): void {
  rating.away = rank(subset, held);
  rating.strength = strengthAround(rating.away, subset, unseen);
  rating.someAreDead = someWereDead();
  copyWeightByKind(rating.byKind);
}

/** Only if every near target is dead do the rest count. */
function strengthAround(leastAway: number, subset: TargetSubset, unseen: Int8Array): number {
  const strength = weighNear(subset, findNear(subset, leastAway + REACH), unseen);
  return strength > 0 ? strength : weighNear(subset, findNear(subset, HAND_SIZE), unseen);
}
