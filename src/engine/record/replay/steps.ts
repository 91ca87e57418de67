import type { Card } from "@/engine/card/card";
import { applyMoveInPlace, startGame } from "@/engine/game/game";
import type { GameState } from "@/engine/game/state";
import { lastEventNumber } from "@/engine/game/table";
import type { Position } from "../position";

export interface ReplayStep {
  /** How many of the game's moves have been made. */
  moveCount: number;
  state: GameState;
}

/**
 * The points at which a replay stops: the deal, and whenever the table has something new to see.
 * Answers that take effect together are one step, and a draw is part of the turn that it begins.
 */
export function stepsOf(card: Card, { rules, deal, moves }: Position): ReplayStep[] {
  const state = startGame(rules, deal);
  const steps = [{ moveCount: 0, state: structuredClone(state) }];

  for (const [index, move] of moves.entries()) {
    const { prompt } = state;
    const seen = lastEventNumber(state);
    const refusal = applyMoveInPlace(card, state, move.seat, move);
    if (refusal) throw new Error(`Move ${index} of a saved game was refused: ${refusal.reason}`);

    const isNew = state.prompt !== prompt || lastEventNumber(state) !== seen;
    if (isNew && state.phase.kind !== "draw") {
      steps.push({ moveCount: index + 1, state: structuredClone(state) });
    }
  }
  return steps;
}

/** The step at which the move with this index had yet to be made. */
export function stepBefore(steps: readonly ReplayStep[], moveIndex: number): number {
  return steps.findLastIndex(({ moveCount }) => moveCount <= moveIndex);
}
