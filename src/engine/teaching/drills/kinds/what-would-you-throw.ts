import { possibleExchanges } from "@/engine/analysis/options";
import { rightPicks } from "@/engine/teaching/exercises/exercise";
import { LEARNER_SEAT, turnOf } from "@/engine/teaching/exercises/generators/trial-table";
import { HAND_SIZE } from "@/engine/tiles/hand";
import { sortTiles } from "@/engine/tiles/sort";
import { isSuitTile, type Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import { decisionDrill } from "../decision";
import type { DrillMaker } from "../drill";
import { makeHand, rackToward } from "../hands";
import { OPPONENTS, pickExposures, viewOfScene } from "../scene";

const SCENES = {
  1: { kept: 11, discards: 1 },
  2: { kept: 10, discards: 13 },
  3: { kept: 12, discards: 37 },
};
/** With more good throws than this, the learner could hardly go wrong. */
const MOST_GOOD_THROWS = 5;

export const whatWouldYouThrow: DrillMaker = (card, level, random) => {
  const hand = makeHand(card, random, random.below(3));
  if (!hand) return null;
  const { kept, discards } = SCENES[level];
  const rack = rackToward(hand, kept, HAND_SIZE, random);
  // A lone wind or dragon at the end of the rack is the easy throw, so it is made rarer.
  const last = sortTiles(rack).at(-1) as Tile;
  if (!isSuitTile(last) && countOf(rack, last) === 1 && random.below(3) > 0) return null;
  const shown = level === 3 ? pickExposures(card, 2, 1, random) : [];
  if (possibleExchanges(rack, [shown]).length > 0) return null;

  const exposures = { [random.pick(OPPONENTS)]: shown };
  const view = viewOfScene({ phase: turnOf(LEARNER_SEAT), rack, exposures, discards }, random);
  const drill = view && decisionDrill(card, view, random, level === 1);
  const isAThrow = drill?.question.input === "tiles";
  return isAThrow && rightPicks(drill).length <= MOST_GOOD_THROWS ? drill : null;
};
