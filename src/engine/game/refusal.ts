export const REFUSAL_CODES = [
  // Any move
  "game-over",
  "no-such-seat",
  "not-your-turn",
  "already-answered",
  "discard-on-offer",
  "tiles-not-held",
  // The Charleston
  "charleston-order",
  "charleston-over",
  "pass-joker",
  "pass-too-many",
  "blind-not-allowed",
  "declare-in-charleston",
  // A turn
  "draw-first",
  "draw-twice",
  "draw-after-call",
  "exchange-before-draw",
  "exchange-out-of-turn",
  "exchange-no-exposure",
  "exchange-no-joker",
  "exchange-without-tile",
  // Calling
  "nothing-on-offer",
  "call-too-late",
  "call-own-discard",
  "call-joker",
  "call-for-single",
  "call-for-pair",
  "call-mixed-group",
  "call-mismatch",
  "call-wrong-size",
  "call-concealed-line",
  "call-fits-no-line",
  "call-leaves-no-discard",
  "resize-too-late",
  // Winning
  "declare-after-call",
  "win-joker-misplaced",
  "win-concealed-line",
  "false-mah-jongg",
  // Variants and table rules
  "not-in-this-game",
  "no-charleston",
  "pass-blank",
  "call-blank",
  "win-with-blank",
  "swap-no-blank",
  "swap-not-discarded",
  "swap-joker",
  "cold-wall",
  "last-discard",
  "rack-not-open",
  "waiting-for-bet",
  "bet-out-of-time",
  "bettor-has-no-tiles",
  // Real-table mode
  "hand-is-dead",
  "challenge-self",
  "challenge-already-dead",
  "challenge-too-soon",
  "declaration-open",
  "nothing-declared",
  "take-back-too-late",
  "no-such-line",
] as const;

/** The kind of a refusal. Codes stay the same between versions, while reasons may be reworded. */
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** Why a move was not allowed: a code for programs, and a reason for the player who made it. */
export interface Refusal {
  code: RefusalCode;
  reason: string;
}

export function refuse(code: RefusalCode, reason: string): Refusal {
  return { code, reason };
}
