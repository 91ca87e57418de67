import type { Card } from "@/engine/card/card";
import type { Move } from "@/engine/game/move";
import { chooseBeginnerMove } from "./beginner";
import type { BotView } from "./bot-view";
import { chooseClubMove } from "./club";
import { chooseExpertMove } from "./expert";

/** The levels that `chooseMove` plays at, the weakest first. */
export const BOT_LEVELS = ["beginner", "club", "expert"] as const;
/** One of `BOT_LEVELS`. */
export type BotLevel = (typeof BOT_LEVELS)[number];
export const DEFAULT_BOT_LEVEL: BotLevel = "club";

const BOTS: Record<BotLevel, (card: Card, view: BotView) => Move> = {
  beginner: chooseBeginnerMove,
  club: chooseClubMove,
  expert: chooseExpertMove,
};

/**
 * A bot's answer to the question in `view`, without its seat. It keeps nothing between moves, so
 * the same view always gets the same answer.
 */
export function chooseMove(card: Card, view: BotView, level: BotLevel): Move {
  return BOTS[level](card, view);
}
