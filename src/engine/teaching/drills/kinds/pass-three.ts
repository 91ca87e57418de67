import { PASSES_IN_A_CHARLESTON } from "@/engine/game/charleston/charleston-order";
import { passOf } from "@/engine/teaching/exercises/generators/trial-table";
import { HAND_SIZE } from "@/engine/tiles/hand";
import { decisionDrill } from "../decision";
import type { DrillMaker } from "../drill";
import { makeHand, rackToward } from "../hands";
import { viewOfScene } from "../scene";

/** How many tiles of a winning hand the learner starts with. Any deal has a few. */
const KEPT = { 1: 9, 2: 7, 3: 3 };

export const passThree: DrillMaker = (card, level, random) => {
  const hand = makeHand(card, random, random.below(3));
  if (!hand) return null;
  // The last pass of a Charleston may be blind, which would be another question.
  const phase = passOf(level === 3 ? 1 : PASSES_IN_A_CHARLESTON - 1);
  const rack = rackToward(hand, KEPT[level], HAND_SIZE - 1, random);
  const view = viewOfScene({ phase, rack }, random);
  return view && decisionDrill(card, view, random, level === 1);
};
