import { applyMoveInPlace, startGame } from "@/engine/game/game";
import { STANDARD_RULES } from "@/engine/game/rules";
import { makeRecord } from "@/engine/record/record";
import { playBotGame } from "@/engine/simulation/simulate";

/** A whole game of exactly `length` moves, in which the first caller keeps changing the set. */
export function longRecord(card, seed, length) {
  const rules = { ...STANDARD_RULES, realTable: true };
  const { position, state: end } = playBotGame(card, seed, "club", rules);
  const { deal, moves } = position;

  const state = startGame(rules, deal);
  let made = 0;
  while (state.phase.began !== "call") {
    const move = moves[made++];
    if (!move) throw new Error(`Nobody calls a tile in the game "${seed}".`);
    applyMoveInPlace(card, state, move.seat, move);
  }
  const call = moves.slice(0, made).findLast((m) => m.do === "call" && m.seat === state.phase.seat);
  const resizes = Array(length - moves.length).fill({ ...call, do: "resize" });
  return makeRecord({ ...position, moves: moves.toSpliced(made, 0, ...resizes) }, end);
}
