import { callOrLetGo } from "@/engine/teaching/exercises/authored/calling";
import { howManyToShow } from "@/engine/teaching/exercises/generators/calls";
import { whoGetsIt } from "@/engine/teaching/exercises/generators/turns";
import { sortTiles } from "@/engine/tiles/sort";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { without } from "@/engine/tiles/tile-list";
import { fitsTheBox } from "@/engine/tiles/tile-set";
import { withQuestion, type DrillMaker } from "../drill";
import { drawTiles, makeHand, tilesOf } from "../hands";

/** What the discard would do for the learner's hand. */
type Use = "set" | "exact" | "win" | "joker";

const USES: Record<number, Use[]> = {
  1: ["set", "set", "exact", "exact", "exact", "win"],
  2: ["set", "set", "exact", "exact", "joker", "win"],
  3: ["set", "set", "exact", "win"],
};

export const canICall: DrillMaker = (card, level, random) => {
  if (level === 3 && random.below(4) === 0) {
    return random.pick([howManyToShow, whoGetsIt])(card, random);
  }
  const use = random.pick(USES[level] ?? []);
  const concealed = level === 3 && random.below(3) > 0;
  const hand = makeHand(card, random, level === 1 ? 0 : 2, (line) => line.concealed === concealed);
  const groups = hand?.groups.filter(({ isSet }) => use === "win" || isSet === (use !== "exact"));
  if (!hand || !groups?.length) return null;

  const group = random.pick(groups);
  const wanted = group.tiles[0] as Tile;
  const elsewhere = tilesOf({ groups: hand.groups.filter((each) => each !== group) });
  const lacking = random.shuffle(elsewhere).slice(0, use === "win" ? 0 : 1 + random.below(2));
  const held = without(tilesOf(hand), [wanted, ...lacking]) ?? [];
  const rack = sortTiles([...held, ...drawTiles(tilesOf(hand), lacking.length, random)]);
  const discard = use === "joker" ? JOKER : wanted;
  if (!fitsTheBox([...rack, discard])) return null;

  const exercise = callOrLetGo(hand.line, rack, discard);
  return concealed ? withQuestion(exercise, { skill: "concealed-lines" }) : exercise;
};
