import { diceTotal, tilesDealtTo } from "@/engine/game/deal";
import { seatName, type Seat } from "@/engine/game/rules";
import type { Dice } from "@/engine/game/state";
import type { Tile } from "@/engine/tiles/tile";
import { wordsChoice } from "../choices";
import { makeExercise, RIGHT, wrong, type Exercise } from "../exercise";

/** No roll is right if the highest is tied. */
export function whoIsEast(rolls: readonly Dice[]): Exercise {
  const totals = rolls.map(diceTotal);
  const highest = Math.max(...totals);
  const isTied = totals.indexOf(highest) !== totals.lastIndexOf(highest);
  const explanation = `The highest total is the first East, and here that is ${highest}.`;
  return makeExercise({
    skill: "tile-count",
    situation: "Each of the four players rolls two dice.",
    prompt: "Which roll makes its player East?",
    input: "options",
    choices: rolls.map((dice) =>
      wordsChoice(
        dice.join(" and "),
        diceTotal(dice) === highest && !isTied
          ? RIGHT
          : wrong("wrong-player", `Those add up to ${diceTotal(dice)}. ${explanation}`),
      ),
    ),
    explanation,
  });
}

export function finishDeal(seat: Seat, rack: Tile[]): Exercise {
  const due = tilesDealtTo(seat);
  const explanation = `East starts with 14 tiles, and everyone else with 13. You are ${seatName(seat)} and have ${rack.length}, so you take ${due - rack.length} more.`;
  return makeExercise({
    skill: "tile-count",
    situation: `You are ${seatName(seat)}, and the deal is nearly done.`,
    rows: [{ label: "Your tiles so far", groups: [rack] }],
    prompt: "How many more tiles do you take?",
    input: "options",
    choices: [0, 1, 2, 4].map((count) =>
      wordsChoice(
        String(count),
        rack.length + count === due ? RIGHT : wrong("wrong-count", explanation),
      ),
    ),
    explanation,
  });
}
