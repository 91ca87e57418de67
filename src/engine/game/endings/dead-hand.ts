import type { Need } from "@/engine/analysis/compile";
import { exposureMisfit, exposuresFit, openTargets } from "@/engine/analysis/exposures";
import type { Card } from "@/engine/card/card";
import type { Exposure } from "@/engine/tiles/hand";
import { BLANK, JOKER, TILE_INDEX, TILES, type Tile } from "@/engine/tiles/tile";
import { repeat } from "@/engine/tiles/tile-list";
import { copiesInPlay } from "@/engine/tiles/tile-set";
import { lyingTiles } from "../face-up";
import { STANDARD_RULES, type Rules } from "../rules";
import type { Discard } from "../state";
import { countsOf, hiddenPlaces } from "../variants/two-rack";
import { exposureNames, tileNames } from "../wording";

/** What lies face up. Nothing else may be held against a hand. */
export interface FaceUpTiles {
  /** The exposures of the hand in question, oldest first. */
  exposures: readonly Exposure[];
  othersExposures: readonly Exposure[];
  /** The discards that can no longer be called. */
  discards: readonly Tile[];
}

export interface DeadHandRuling {
  dead: boolean;
  reason: string;
  /** How many exposures, oldest first, were sound. They stay up and give up their jokers. */
  soundExposures: number;
}

/** The most that a hidden hand could hold or still get, by `TILE_INDEX`. */
interface Supply {
  live: number[];
  discarded: number[];
  jokers: number;
  blanks: number;
}

/** "Is that hand dead?" It is if no line is left that the tiles out of sight could finish. */
export function judgeHand(
  card: Card,
  evidence: FaceUpTiles,
  rules: Rules = STANDARD_RULES,
): DeadHandRuling {
  const { exposures } = evidence;
  const misfit = exposureMisfit(card, exposures);
  if (misfit) {
    const shown = exposureNames(exposures);
    const reason =
      misfit === "concealed-only"
        ? `Every line with ${shown} is concealed, and a concealed hand can't have an exposure.`
        : `No line on the card has ${shown}.`;
    const firstWrong = exposures.findIndex(
      (_, index) => !exposuresFit(card, exposures.slice(0, index + 1)),
    );
    return { dead: true, reason, soundExposures: firstWrong };
  }

  const supply = supplyOf(evidence, rules);
  const targets = openTargets(card, exposures);
  const possible = targets.find(({ needs }) => canBeFinished(needs, exposures, supply));
  const reason = possible
    ? `From what is showing, the hand could still be ${possible.line.id}.`
    : tilesGone(
        targets.map(({ needs }) => needs),
        exposures,
        supply,
      );
  return { dead: !possible, reason, soundExposures: exposures.length };
}

/** The evidence against one seat at a table. That seat could still take a discard on offer. */
export function evidenceAgainst(
  seat: number,
  seats: readonly { exposures: readonly Exposure[] }[],
  discards: readonly Discard[],
  isOnOffer: boolean,
): FaceUpTiles {
  const settled = isOnOffer && discards.at(-1)?.seat !== seat ? discards.slice(0, -1) : discards;
  return {
    exposures: seats[seat]?.exposures ?? [],
    othersExposures: seats.flatMap(({ exposures }, each) => (each === seat ? [] : exposures)),
    discards: lyingTiles(settled),
  };
}

function supplyOf({ exposures, othersExposures, discards }: FaceUpTiles, rules: Rules): Supply {
  const everyExposure = [...exposures, ...othersExposures];
  const discarded = countsOf(discards);
  const exposed = countsOf(
    everyExposure.flatMap(({ tile, size, jokers }) => repeat(tile, size - jokers)),
  );
  const live = TILES.map(
    (tile, kind) => copiesInPlay(tile, rules) - discarded[kind]! - exposed[kind]!,
  );
  const blanks = rules.blanks - discarded[TILE_INDEX[BLANK]]!;

  // An exposed joker is out of reach once no real tile is left to give for it.
  let jokers = live[TILE_INDEX[JOKER]]!;
  const toGive = live.map((count, kind) => count + Math.min(blanks, discarded[kind]!));
  for (const exposure of everyExposure) {
    const kind = TILE_INDEX[exposure.tile];
    const redeemable = Math.min(exposure.jokers, toGive[kind]!);
    toGive[kind]! -= redeemable;
    jokers -= exposure.jokers - redeemable;
  }
  return { live, discarded, jokers, blanks };
}

function canBeFinished(
  needs: readonly Need[],
  exposures: readonly Exposure[],
  supply: Supply,
): boolean {
  let exactGone = 0;
  let allGone = 0;
  for (const need of needs) {
    const live = supply.live[need.kind]!;
    // A blank can bring back a discard, but never an exposed tile.
    if (need.exact > live + supply.discarded[need.kind]!) return false;
    exactGone += Math.max(0, need.exact - live);
    allGone += Math.max(0, hiddenPlaces(need, exposures) - live);
  }
  return exactGone <= supply.blanks && allGone <= supply.jokers + supply.blanks;
}

function tilesGone(
  targets: readonly (readonly Need[])[],
  exposures: readonly Exposure[],
  { live }: Supply,
): string {
  const shortOfReal = targets.map((needs) => needs.find(({ kind, exact }) => exact > live[kind]!));
  const kinds = new Set(shortOfReal.map((need) => need?.kind));
  const gone = TILES.filter((_, kind) => kinds.has(kind));
  const lines = exposures.length > 0 ? `Every line with ${exposureNames(exposures)}` : "Every line";
  return kinds.has(undefined)
    ? `${lines} needs tiles that are gone, and too few jokers are left to make up for them.`
    : `${lines} needs a single or a pair that can't be made now. Count the ${tileNames(gone)} tiles on the table.`;
}
