import { heldBack } from "../deal";
import type { Dice } from "../state";

// For a deal that came without dice.
const LIKELIEST_ROLL: Dice = [3, 4];

/** Whether a tile has been drawn from the stacks that East held back at the break. */
export function inShortWall(tilesLeft: number, dice: Dice | null): boolean {
  return tilesLeft < heldBack(dice ?? LIKELIEST_ROLL);
}
