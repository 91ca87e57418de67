import { isTwoRack, type Rules, type Seat } from "@/engine/game/rules";
import { factsProblem } from "@/engine/real-tiles/entered-facts";
import { err, ok, type Result } from "@/engine/result";
import type { Ending, GameFacts, WinEnding } from "@/engine/scoring/facts";

export type HandDraft = { value: string; jokerless: boolean };

/** The answers so far in the form for one game. Anything not yet chosen is undefined. */
export type GameDraft = HandDraft & {
  kind: Ending["kind"];
  winner?: Seat;
  from?: Seat | null;
  exposures?: number;
  fault?: WinEnding["fault"];
  declarer?: Seat;
  survivor?: Seat;
  /** By seat, in the two-rack game. */
  firstWins: Partial<Record<Seat, HandDraft>>;
  rolledDoubles: boolean;
  dead: readonly Seat[];
  bet?: Seat;
  challenge?: { seat?: Seat; target?: Seat };
};

export const NEW_HAND: HandDraft = { value: "25", jokerless: false };

export const NEW_GAME: GameDraft = {
  ...NEW_HAND,
  kind: "win",
  firstWins: {},
  rolledDoubles: false,
  dead: [],
};

/** The form as it was filled in, for correcting a game. */
export function draftOf(facts: GameFacts): GameDraft {
  const { ending, earlierWins = [], rolledDoubles = false, dead = [], bet } = facts;
  const firstWins = Object.fromEntries(
    earlierWins.map(({ winner, value, jokerless }) => [
      winner,
      { value: String(value), jokerless },
    ]),
  );
  const challenge = facts.wrongChallenges?.[0];
  const value = "value" in ending ? String(ending.value) : NEW_HAND.value;
  return { ...NEW_GAME, ...ending, value, firstWins, rolledDoubles, dead, bet, challenge };
}

/** Answers to questions that the form no longer shows are left out. */
export function factsOf(draft: GameDraft, rules: Rules): Result<GameFacts, string> {
  const ending = endingOf(draft, rules);
  if (!ending.ok) return ending;
  const { seat, target } = draft.challenge ?? {};
  const isChallenged = seat !== undefined && target !== undefined;
  if (draft.challenge && !isChallenged) return err("Please choose who challenged whom.");

  const facts: GameFacts = {
    ending: ending.value,
    ...(isTwoRack(rules) && { earlierWins: firstWinsOf(draft) }),
    ...(rules.doubles && { rolledDoubles: draft.rolledDoubles }),
    ...(rules.bettor && { bet: draft.bet }),
    ...(draft.kind === "wall" && draft.dead.length > 0 && { dead: draft.dead }),
    ...(isChallenged && { wrongChallenges: [{ seat, target }] }),
  };
  const problem = factsProblem(rules, facts);
  return problem ? err(problem) : ok(facts);
}

function endingOf(draft: GameDraft, rules: Rules): Result<Ending, string> {
  const { kind, declarer, survivor } = draft;
  if (kind === "win") return winOf(draft, rules);
  if (kind !== "false-mah-jongg") return ok({ kind });
  if (declarer === undefined) return err("Please choose who declared by mistake.");
  if (survivor === undefined) return err("Please choose who kept her hand.");
  return ok({ kind, declarer, survivor, value: Number(draft.value) });
}

function winOf(draft: GameDraft, rules: Rules): Result<WinEnding, string> {
  const { winner, jokerless, exposures, fault } = draft;
  const from = isTwoRack(rules) ? null : draft.from;
  if (winner === undefined) return err("Please choose who won.");
  if (from === undefined) return err("Please choose where the winning tile came from.");

  const win: WinEnding = { kind: "win", winner, from, value: Number(draft.value), jokerless };
  if (from === null) return ok(win);
  if (!rules.tournament) return ok({ ...win, fault });
  if (exposures === undefined) return err("Please choose how many exposures the winner had.");
  return ok({ ...win, exposures });
}

function firstWinsOf({ firstWins }: GameDraft): GameFacts["earlierWins"] {
  return Object.entries(firstWins).flatMap(([seat, hand]) =>
    hand ? { ...hand, value: Number(hand.value), winner: Number(seat), from: null } : [],
  );
}
