import {
  PASSES,
  PASSES_IN_A_CHARLESTON,
  passRule,
  TILES_IN_A_PASS,
} from "@/engine/game/charleston/charleston-order";
import type { SeatMove } from "@/engine/game/move";
import type { Refusal } from "@/engine/game/refusal";
import { seatAfter, seatsOf, STANDARD_RULES } from "@/engine/game/rules";
import type { Direction } from "@/engine/game/state";
import { playerAt } from "@/engine/game/table";
import { tileCount } from "@/engine/game/wording";
import { FLOWER, type Tile } from "@/engine/tiles/tile";
import { repeat } from "@/engine/tiles/tile-list";
import { wordsChoice } from "../choices";
import { makeExercise, RIGHT, wrong, type Exercise } from "../exercise";
import { LEARNER_SEAT, passOf, refusalOf, trialTable, tryMoves } from "../generators/trial-table";
import { cardOf } from "../one-line";

const DIRECTION_WORDS: Record<Direction, string> = {
  left: "To my left",
  across: "Across",
  right: "To my right",
};

const ORDINALS = ["first", "second", "third"];
const NO_ANSWERS = seatsOf(STANDARD_RULES).map(() => null);

/** The rest of the rack: tiles that the learner could pass, and would rather not. */
const KEPT = repeat(FLOWER, TILES_IN_A_PASS);

/** Why the learner may not offer just these tiles on this pass, or null if that is allowed. */
export function passRefusal(pass: number, tiles: Tile[]): Refusal | null {
  const table = trialTable(passOf(pass), { [LEARNER_SEAT]: { rack: [...tiles, ...KEPT] } });
  return refusalOf(cardOf(), table, { seat: LEARNER_SEAT, do: "pass", tiles });
}

export function passDirection(pass: number, tiles: Tile[]): Exercise {
  const round = Math.floor((pass - 1) / PASSES_IN_A_CHARLESTON);
  const start = round * PASSES_IN_A_CHARLESTON;
  const order = PASSES.slice(start, start + PASSES_IN_A_CHARLESTON).map((each) => each.direction);
  const explanation = `The ${ORDINALS[round]} Charleston goes ${order.join(", then ")}.`;
  const isRight = (direction: string): boolean =>
    direction === passRule(pass).direction && !passRefusal(pass, tiles);
  return makeExercise({
    skill: "charleston-rules",
    situation: `This is the ${ORDINALS[pass - 1 - start]} pass of the ${ORDINALS[round]} Charleston.`,
    rows: [{ label: "You are passing", groups: [tiles] }],
    prompt: "Which way do these tiles go?",
    input: "options",
    choices: Object.entries(DIRECTION_WORDS).map(([direction, words]) =>
      wordsChoice(words, isRight(direction) ? RIGHT : wrong("charleston-order", explanation)),
    ),
    explanation,
  });
}

export function passBlind(pass: number, spare: Tile[]): Exercise {
  const refusal = passRefusal(pass, spare);
  const { name } = passRule(pass);
  const short = TILES_IN_A_PASS - spare.length;
  const explanation =
    refusal?.reason ??
    `The ${name} may be blind, and a pass is always three tiles. You have ${tileCount(spare.length)} of your own, so you add ${tileCount(short)} without looking.`;
  return makeExercise({
    skill: "charleston-rules",
    situation: `This pass is the ${name}, and you would like to keep all your other tiles.`,
    rows: [{ label: "All that you can spare", groups: [[...spare]] }],
    prompt: "How can you make up your three?",
    input: "options",
    choices: [
      ...[1, 2].map((count) =>
        wordsChoice(
          `Add ${tileCount(count)} blind`,
          !refusal && count === short ? RIGHT : wrong(refusal?.code ?? "wrong-count", explanation),
        ),
      ),
      wordsChoice(
        "Only from my own rack",
        refusal ? RIGHT : wrong("charleston-order", explanation),
      ),
    ],
    explanation,
  });
}

export function courtesyPass(tiles: Tile[], offered: number): Exercise {
  const across = seatAfter(LEARNER_SEAT, STANDARD_RULES.seats / 2, STANDARD_RULES);
  const hands = { [LEARNER_SEAT]: { rack: tiles }, [across]: { rack: repeat(FLOWER, offered) } };
  const table = trialTable({ kind: "courtesy", answers: NO_ANSWERS }, hands);
  const moves = table.players.map(({ rack }, seat): SeatMove => ({
    seat,
    do: "courtesy",
    tiles: rack,
  }));
  const outcome = tryMoves(cardOf(), table, moves);
  const swapped = outcome.ok ? playerAt(outcome.value, LEARNER_SEAT).arrived.length : null;
  const explanation = `In the courtesy pass the smaller number wins, so you each pass ${tileCount(swapped ?? 0)}.`;
  return makeExercise({
    skill: "charleston-rules",
    situation: `It is the courtesy pass. The player across from you wants to trade ${tileCount(offered)}.`,
    rows: [{ label: "You would like to trade these", groups: [tiles] }],
    prompt: "How many tiles do you pass her?",
    input: "options",
    choices: [0, 1, 2, 3].map((count) =>
      wordsChoice(String(count), count === swapped ? RIGHT : wrong("wrong-count", explanation)),
    ),
    explanation,
  });
}
