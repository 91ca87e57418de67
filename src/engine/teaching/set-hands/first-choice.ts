import type { Card } from "@/engine/card/card";
import type { GameState } from "@/engine/game/state";
import { stateAt } from "@/engine/record/position";
import { forcedMove } from "@/engine/view/forced-move";
import type { Opening } from "./arrange";

/** A set hand carried through any draw, to where someone has to choose. Null if it is not legal. */
export function atFirstChoice(
  card: Card,
  opening: Opening,
): { opening: Opening; state: GameState } | null {
  const state = stateAt(card, { ...opening, card: card.text });
  if (!state.ok) return null;
  const forced = forcedMove(card, state.value);
  if (!forced) return { opening, state: state.value };
  return atFirstChoice(card, { ...opening, moves: [...opening.moves, forced] });
}
