import {
  PASSES,
  PASSES_IN_A_CHARLESTON,
  type Direction,
  type PassRule,
} from "@/engine/game/charleston/charleston-order";
import { capitalized } from "@/engine/game/wording";

export interface GuideStep {
  kind: "pass" | "vote" | "courtesy" | "play";
  title: string;
  words: string;
  direction: Direction | null;
  blind: boolean;
}

const NEIGHBORS: Record<Direction, string> = {
  right: "on your right",
  across: "across from you",
  left: "on your left",
};

function passStep({ name, direction, blind }: PassRule): GuideStep {
  return {
    kind: "pass",
    title: capitalized(name),
    words: `Everyone at once: pass three tiles, face down, to the player ${NEIGHBORS[direction]}.`,
    direction,
    blind,
  };
}

/** Every step when both Charlestons are played. A table that stops goes from the vote to the courtesy pass. */
export const CHARLESTON_GUIDE: readonly GuideStep[] = [
  ...PASSES.slice(0, PASSES_IN_A_CHARLESTON).map(passStep),
  {
    kind: "vote",
    title: "A second Charleston?",
    words:
      "Any one player may stop here. Once the second Charleston has begun, it must be finished.",
    direction: null,
    blind: false,
  },
  ...PASSES.slice(PASSES_IN_A_CHARLESTON).map(passStep),
  {
    kind: "courtesy",
    title: "Courtesy pass",
    words:
      "You and the player across from you each name a number from zero to three. Trade the smaller number of tiles.",
    direction: "across",
    blind: false,
  },
  {
    kind: "play",
    title: "East discards",
    words: "The passing is over. East throws the first tile, and turns go to the right.",
    direction: null,
    blind: false,
  },
];
