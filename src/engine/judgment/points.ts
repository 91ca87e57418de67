import type { BotView } from "@/engine/bots/bot-view";

// Points are counted in stakes, so that they mean the same on any card. One stake is the value of
// the card's cheapest line.

/** A winner collects four times the line's value on a discard, and more self-drawn or jokerless. */
export const USUAL_MULTIPLE = 5;
/** What winning is worth for its own sake. A student would rather win often than win big. */
export const WIN_BONUS = 2;
/** Double the value of a line, which may be a dear one, or jokerless. */
export const THROWER_PAYS = 2.5;

const LOSER_PAYS = 1.5;
/** With fewer tiles than this left to draw, the game may well end with nobody paying. */
const WALL_GAME_IN_SIGHT = 24;

/** The difference between winning a plain hand and losing. */
export const USUAL_SWING = USUAL_MULTIPLE + WIN_BONUS + LOSER_PAYS;

/** About what a player who does not win will pay. */
export function usualLoss({ wall }: BotView): number {
  return LOSER_PAYS * Math.min(1, wall / WALL_GAME_IN_SIGHT);
}
