import type { Line } from "@/engine/card/card";
import { EAST, STANDARD_RULES, type Seat } from "@/engine/game/rules";
import { bestWin } from "@/engine/scoring/best-win";
import { amountOwed, wallGamePayments } from "@/engine/scoring/payments";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { wordsChoice } from "../choices";
import { makeExercise, RIGHT, wrong, type Exercise, type MarkedChoice } from "../exercise";
import { LEARNER_SEAT } from "../generators/trial-table";
import { cardOf, inPrintedGroups } from "../one-line";

export const SOURCES = ["you", "another", "wall"] as const;

/** Where the winning tile came from. */
type Source = (typeof SOURCES)[number];

const ENDINGS: Record<Source, { from: Seat | null; story: string; rule: string }> = {
  you: {
    from: LEARNER_SEAT,
    story: "You threw the winning tile.",
    rule: "The thrower pays double the line's value.",
  },
  another: {
    from: LEARNER_SEAT + 1,
    story: "Another player threw the winning tile.",
    rule: "You weren't the thrower, so you pay just the line's value.",
  },
  wall: {
    from: null,
    story: "She drew the winning tile herself.",
    rule: "When the winner draws her own tile, everyone pays double the line's value.",
  },
};

/** No amount is right if the hand does not make the line. */
export function payWinner(line: Line, tiles: Tile[], source: Source): Exercise {
  const { from, story, rule } = ENDINGS[source];
  const win = bestWin(cardOf(line), { rack: tiles, exposures: [] });
  const terms = win && { value: line.value, winner: EAST, from, jokerless: win.jokerless };
  const owed = terms && amountOwed(LEARNER_SEAT, terms);
  const explanation = `${rule} ${jokerNote(tiles, win?.jokerless ?? false)} So you pay ${owed}.`;
  return makeExercise({
    skill: "winning-and-paying",
    situation: `East wins with this line. ${story}`,
    line,
    rows: [{ label: "East's hand", groups: inPrintedGroups(line, tiles) }],
    prompt: "How much do you pay her?",
    input: "options",
    choices: amountChoices(line, owed, explanation),
    explanation,
  });
}

export function payWallGame(line: Line, rack: Tile[]): Exercise {
  const explanation =
    "This is a wall game. Nobody pays and nobody collects, however close she came.";
  return makeExercise({
    skill: "winning-and-paying",
    situation: "The wall is empty, and nobody takes the last discard. East was playing this line.",
    line,
    rows: [{ label: "East's tiles", groups: [rack] }],
    prompt: "How much do you pay her?",
    input: "options",
    choices: amountChoices(
      line,
      wallGamePayments(STANDARD_RULES)[LEARNER_SEAT] ?? null,
      explanation,
    ),
    explanation,
  });
}

function jokerNote(tiles: readonly Tile[], isDoubled: boolean): string {
  if (isDoubled) return "Her hand has no joker, which doubles that.";
  return tiles.includes(JOKER)
    ? "Her hand has a joker, so there is no bonus."
    : "A line of singles and pairs earns no bonus for having no joker.";
}

export function amountChoices(
  { value }: Line,
  owed: number | null,
  explanation: string,
): MarkedChoice[] {
  return [0, value, 2 * value, 4 * value].map((amount) =>
    wordsChoice(String(amount), amount === owed ? RIGHT : wrong("wrong-payment", explanation)),
  );
}
