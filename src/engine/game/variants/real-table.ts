import type { Card } from "@/engine/card/card";
import { exposureTiles } from "@/engine/tiles/hand";
import { settleIfAnswered } from "../calling";
import { evidenceAgainst, judgeHand, type DeadHandRuling } from "../endings/dead-hand";
import { endWithoutWinner } from "../endings/ending";
import type { MoveOf } from "../move";
import { refuse, type Refusal } from "../refusal";
import { seatName, type Seat } from "../rules";
import type { ClaimPhase, DrawPhase, GameState, TurnPhase } from "../state";
import { announce, hasJustCalled, liveSeats, playerAt } from "../table";
import { wrongMoment } from "../timing";
import { playOnFrom } from "../turn";

const FEWEST_LIVE_HANDS = 2;

export function challenge(
  card: Card,
  state: GameState,
  seat: Seat,
  { target }: MoveOf<"challenge">,
): Refusal | null {
  const { phase, rules } = state;
  if (phase.kind !== "draw" && phase.kind !== "turn" && phase.kind !== "claim") {
    return wrongMoment(state, seat, "challenge");
  }
  const refusal = checkChallenge(state.players, phase, seat, target);
  if (refusal) return refusal;

  const { dead, reason } = verdictOn(card, state, target);
  announce(state, { kind: "challenged", seat, target, upheld: dead, reason });
  if (dead || rules.wrongChallenge === "dead") {
    putOut(card, state, dead ? target : seat);
    playOnWithoutTheDead(card, state, phase);
  } else {
    state.wrongChallenges = [...(state.wrongChallenges ?? []), { seat, target }];
  }
  return null;
}

/**
 * Why a live seat may not challenge this hand during play. Whether it is dead is judged elsewhere.
 */
export function checkChallenge(
  seats: readonly { dead?: boolean }[],
  phase: DrawPhase | TurnPhase | { kind: "claim" },
  seat: Seat,
  target: Seat,
): Refusal | null {
  if (!seats[target]) return refuse("no-such-seat", `This table has no hand in seat ${target}.`);
  if (target === seat) {
    return refuse(
      "challenge-self",
      "Nobody calls her own hand dead. Play on until someone else does.",
    );
  }
  if (seats[target].dead) {
    return refuse("challenge-already-dead", `${seatName(target)}'s hand is dead already.`);
  }
  if (phase.kind === "turn" && phase.seat === target && hasJustCalled(phase)) {
    return refuse(
      "challenge-too-soon",
      `Wait for ${seatName(target)} to discard. Until then the new exposure can still be put right.`,
    );
  }
  return null;
}

/** Stops a hand. The exposure that fits no line, and any after it, go back on the rack. */
export function putOut(card: Card, state: GameState, seat: Seat): void {
  const player = playerAt(state, seat);
  const { soundExposures } = verdictOn(card, state, seat);
  player.rack = [...player.rack, ...player.exposures.slice(soundExposures).flatMap(exposureTiles)];
  player.exposures = player.exposures.slice(0, soundExposures);
  player.arrived = [];
  player.dead = true;
  announce(state, { kind: "died", seat });
}

/** Picks play up where it stood, now that a hand is dead. */
export function playOnWithoutTheDead(
  card: Card,
  state: GameState,
  phase: DrawPhase | TurnPhase | ClaimPhase,
): void {
  const live = liveSeats(state);
  if (live.length < FEWEST_LIVE_HANDS) {
    endWithoutWinner(state, { kind: "dead-hands" });
  } else if (phase.kind === "claim") {
    phase.answers = phase.answers.map((answer, seat) =>
      live.includes(seat) ? answer : { do: "skip" },
    );
    settleIfAnswered(card, state, phase);
  } else if (!live.includes(phase.seat)) {
    playOnFrom(state, phase.seat);
  }
}

function verdictOn(
  card: Card,
  { players, discards, phase, rules }: GameState,
  seat: Seat,
): DeadHandRuling {
  return judgeHand(card, evidenceAgainst(seat, players, discards, phase.kind === "claim"), rules);
}
