import type { Question } from "../exercises/question";
import type { Level } from "./catalog";

/** What a browser is told of a round. */
export interface RoundView {
  id: string;
  /** Null for a review. */
  level: Level | null;
  total: number;
  /** For each question so far, whether the answer was right. */
  results: boolean[];
  /** Null once the round is finished. */
  asked: RoundQuestion | null;
}

export interface RoundQuestion {
  /** Counted from 1. */
  number: number;
  question: Question;
  /** The text of the card that the question is about, for the learner to look at. */
  card: string;
  fromOwnGame: boolean;
}

const READY_SHARE = 0.8;

/** Whether a round went well enough to try the next level. */
export function isReadyForMore(results: readonly boolean[]): boolean {
  return results.filter(Boolean).length >= READY_SHARE * results.length;
}
