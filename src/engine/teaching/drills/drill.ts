import type { Card, Line } from "@/engine/card/card";
import type { Random } from "@/engine/random/random";
import type { SeatView } from "@/engine/view/seat-view";
import type { Exercise, Mark, MarkedChoice } from "../exercises/exercise";
import { shownLine, type Question } from "../exercises/question";
import type { Level } from "./catalog";

/** An exercise that may have several good answers. It is plain JSON, and is stored whole. */
export interface Drill extends Exercise {
  /** For each choice, the coach's words if it is picked and is good. */
  praise?: string[];
  /** What the learner can see, where the answer is a matter of judgment. */
  view?: SeatView;
  /** There are too many passes to mark beforehand, so the coach weighs the one that is made. */
  weighsPass?: boolean;
}

/** Makes one question, or gives null when this card or the random draw does not suit it. */
export type DrillMaker = (card: Card, level: Level, random: Random) => Drill | null;

export function withQuestion(exercise: Exercise, changes: Partial<Question>): Exercise {
  return { ...exercise, question: { ...exercise.question, ...changes } };
}

export function lineChoice(line: Line, mark: Mark): MarkedChoice {
  return { words: line.id, tiles: [], line: shownLine(line), mark };
}
