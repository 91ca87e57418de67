import assert from "node:assert/strict";
import type { Card } from "@/engine/card/card";
import { applyMoveInPlace } from "@/engine/game/game";
import { participantsOf, seatsOf, type Seat } from "@/engine/game/rules";
import type { GameResult, GameState } from "@/engine/game/state";
import { seatsAsked } from "@/engine/game/table";
import { listMoves } from "@/engine/game/testing/random-game";
import { countsOf, tilesOfWin } from "@/engine/game/variants/two-rack";
import type { Random } from "@/engine/random/random";
import { parseRecord } from "@/engine/record/parse-record";
import type { Position } from "@/engine/record/position";
import { makeRecord } from "@/engine/record/record";
import { replayRecord } from "@/engine/record/replay-record";
import { HAND_SIZE, handTiles } from "@/engine/tiles/hand";
import { BLANK } from "@/engine/tiles/tile";
import { without } from "@/engine/tiles/tile-list";
import { fullSet } from "@/engine/tiles/tile-set";
import { legalMoves } from "@/engine/view/legal-moves";
import { publicView, seatView } from "@/engine/view/seat-view";

export function assertTilesInOnePlace({ players, wall, discards, rules, phase }: GameState): void {
  const held = players.map((player) => [
    ...handTiles(player),
    ...(player.won ? tilesOfWin(player.won) : []),
  ]);
  const thrown = discards.filter(({ takenBy }) => takenBy === undefined).map(({ tile }) => tile);
  assert.equal(
    countsOf([...held.flat(), ...wall, ...thrown]).join(),
    countsOf(fullSet(rules)).join(),
  );

  const onTurn = phase.kind === "declaration" ? phase.interrupted : phase;
  for (const [seat, { rack, arrived, dead, exposures }] of players.entries()) {
    assert.ok(without(rack, arrived), "A tile that has arrived is not on the rack.");
    assert.ok(
      exposures.every(({ tile }) => tile !== BLANK),
      "A blank is exposed.",
    );
    if (dead || !["draw", "turn", "claim"].includes(onTurn.kind)) continue;
    const isShort = onTurn.kind !== "turn" || onTurn.seat !== seat;
    assert.equal(held[seat]?.length, HAND_SIZE * rules.handsPerSeat - Number(isShort));
  }
}

export function assertPaymentsBalance({ rules }: GameState, result: GameResult): void {
  const { payments, toKitty = 0 } = result;
  assert.equal(payments.length, participantsOf(rules).length);
  assert.ok(payments.every(Number.isInteger), "A payment is not a whole number.");
  if (rules.tournament) return;
  assert.equal(
    payments.reduce((sum, amount) => sum + amount, toKitty),
    0,
  );
  for (const [seat, left] of rules.pie?.left?.entries() ?? []) {
    assert.ok(payments[seat]! >= -left, "A player lost more than was left of the pie.");
  }
}

/** Changing everything that a viewer may not know must leave the view as it was. */
export function assertNoLeak(state: GameState, random: Random): void {
  const viewer = random.pick(participantsOf(state.rules));
  const twin = withOtherSecrets(state, viewer, random);
  assert.equal(JSON.stringify(seatView(twin, viewer)), JSON.stringify(seatView(state, viewer)));
  assert.equal(JSON.stringify(publicView(twin)), JSON.stringify(publicView(state)));
}

/** Whoever is waited for has a move, and a listed move of any seat is accepted. */
export function assertListedMovesAreLegal(card: Card, state: GameState, random: Random): void {
  for (const seat of participantsOf(state.rules)) {
    const moves = listMoves(legalMoves(card, seatView(state, seat)), random);
    assert.ok(
      moves.length > 0 || !seatsAsked(state).includes(seat),
      "A seat is asked, and has no move.",
    );
    if (moves.length === 0) continue;
    assert.equal(applyMoveInPlace(card, structuredClone(state), seat, random.pick(moves)), null);
  }
}

export function assertRecordReplays(card: Card, position: Position, end: GameState): void {
  const record = parseRecord(JSON.stringify(makeRecord(position, end)));
  assert.ok(record.ok, record.ok ? "" : record.error.reason);
  const replay = replayRecord(record.value, () => ({ ok: true, value: card }));
  assert.ok(replay.ok, replay.ok ? "" : replay.error.reason);
  assert.deepEqual(summaryOf(replay.value.state), summaryOf(end));
  assert.deepEqual(JSON.parse(JSON.stringify(end)), end);
}

/** The order of a rack is no part of a game: resizing an exposure changes it. */
function summaryOf({ rules, phase, players, wall }: GameState): unknown {
  return [
    rules,
    phase,
    wall,
    players.map(({ rack, exposures, dead }) => [rack.toSorted(), exposures, dead]),
  ];
}

function withOtherSecrets(state: GameState, viewer: Seat, random: Random): GameState {
  const twin: GameState = { ...state, phase: structuredClone(state.phase) };
  const hidden = random.shuffle([
    ...state.wall,
    ...state.players.flatMap(({ rack }, seat) => (seat === viewer ? [] : rack)),
  ]);
  twin.players = state.players.map((player, seat) => {
    if (seat === viewer) return player;
    const rack = hidden.splice(0, player.rack.length);
    return { ...player, rack, arrived: rack.slice(0, random.below(3)) };
  });
  twin.wall = hidden;
  if (state.bet !== undefined && state.players[viewer])
    twin.bet = random.pick(seatsOf(state.rules));

  const phase = twin.phase.kind === "declaration" ? twin.phase.interrupted : twin.phase;
  for (const seat of seatsOf(state.rules).filter((each) => each !== viewer)) {
    if (phase.kind === "claim")
      phase.answers[seat] = random.pick([null, { do: "skip" }, { do: "claim" }] as const);
    if (phase.kind === "pass") phase.answers[seat] &&= { do: "pass", tiles: hidden.slice(0, 2) };
  }
  return twin;
}
