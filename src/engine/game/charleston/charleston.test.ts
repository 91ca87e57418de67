import { describe, expect, test } from "vitest";
import { seatView } from "@/engine/view/seat-view";
import { resultOf } from "../game";
import { seatsAsked } from "../table";
import { atTheDeal, play, refusalOf, testCard as card } from "../testing/positions";

const dealt = atTheDeal({
  racks: { 0: "1B 2B 3B J", 1: "1C 2C 3C", 2: "1D 2D 3D", 3: "N E W" },
});
const WINNING = "F F 1B 1B 1B 1B 2B 2B 2B 2B 3B 3B 3B 3B";
const EVERYONE_PASSES = ["2 pass 1D 2D 3D", "0 pass 1B 2B 3B", "3 pass N E W", "1 pass 1C 2C 3C"];

function at(kind, pass?) {
  return { ...dealt, phase: { kind, pass, answers: [null, null, null, null] } };
}

function arrived(state) {
  return state.players.map((player) => player.arrived.join(" "));
}

function votes(...answers) {
  return play(card, at("vote"), ...answers.map((answer, seat) => `${seat} vote ${answer}`));
}

describe("passing", () => {
  const RIGHT = ["N E W", "1B 2B 3B", "1C 2C 3C", "1D 2D 3D"];
  const ACROSS = ["1D 2D 3D", "N E W", "1B 2B 3B", "1C 2C 3C"];
  const LEFT = ["1C 2C 3C", "1D 2D 3D", "N E W", "1B 2B 3B"];

  test.each([
    [1, RIGHT, { kind: "pass", pass: 2 }],
    [2, ACROSS, { kind: "pass", pass: 3 }],
    [3, LEFT, { kind: "vote" }],
    [4, LEFT, { kind: "pass", pass: 5 }],
    [5, ACROSS, { kind: "pass", pass: 6 }],
    [6, RIGHT, { kind: "courtesy" }],
  ])("pass %i goes the right way and leads to the next step", (pass, received, next) => {
    const state = play(card, at("pass", pass), ...EVERYONE_PASSES);
    expect(arrived(state)).toEqual(received);
    expect(state.phase).toMatchObject(next);
  });

  test("nothing moves, and the prompt holds still, until the last seat has answered", () => {
    const waiting = play(card, dealt, ...EVERYONE_PASSES.slice(0, 3));
    expect(waiting.players).toEqual(dealt.players);
    expect(waiting.prompt).toBe(dealt.prompt);
    expect(seatsAsked(waiting)).toEqual([1]);
    expect(seatView(waiting, 0)).toMatchObject({ ask: null, pending: ["1B", "2B", "3B"] });
    expect(play(card, waiting, EVERYONE_PASSES[3]).prompt).toBe(dealt.prompt + 1);
  });
});

describe("a blind pass", () => {
  test("is made up with the first tiles that arrive, and the passer keeps the rest", () => {
    const moves = ["0 pass 1B 2B 3B", "1 pass 1C", "2 pass", "3 pass N E W"];
    const state = play(card, at("pass", 6), ...moves);
    expect(arrived(state)).toEqual(["N E W", "3B", "", "1C 1B 2B"]);
    expect(state.players.map(({ rack }) => rack.length)).toEqual([14, 13, 13, 13]);
  });

  test.each([
    [["0 pass", "1 pass", "2 pass", "3 pass"]],
    [["0 pass 1B", "1 pass 1C 2C", "2 pass", "3 pass"]],
  ])("moves nothing when three tiles or fewer are offered in all: %j", (moves) => {
    const state = play(card, at("pass", 3), ...moves);
    expect(state.players).toEqual(dealt.players);
    expect(state.phase.kind).toBe("vote");
  });
});

describe("the second Charleston", () => {
  test("is played when everyone agrees", () => {
    expect(votes("yes", "yes", "yes", "yes").phase).toMatchObject({ kind: "pass", pass: 4 });
  });

  test("is stopped by any one player, and the courtesy pass still follows", () => {
    const state = votes("yes", "yes", "no", "yes");
    expect(state.phase.kind).toBe("courtesy");
    expect(state.recent).toEqual([{ kind: "voted", again: false, number: 1 }]);
  });
});

test("the courtesy pass swaps the smaller number, and then East is to discard", () => {
  const moves = ["0 courtesy 3B 1B 2B", "2 courtesy 2D", "1 courtesy", "3 courtesy N E"];
  const state = play(card, at("courtesy"), ...moves);
  expect(arrived(state)).toEqual(["2D", "", "3B", ""]);
  expect(state.phase).toMatchObject({ kind: "turn", seat: 0, began: "deal" });
  expect(refusalOf(card, state, "0 draw").reason).toMatch("East starts with 14 tiles");
});

describe("East's dealt win", () => {
  const lucky = atTheDeal({ racks: { 0: WINNING, 1: "1C 2C 3C" } });

  test("may be declared at once, and is self-drawn", () => {
    const state = play(card, lucky, "1 pass 1C 2C 3C", "0 declare");
    expect(resultOf(state)).toMatchObject({ from: null, payments: [300, -100, -100, -100] });
  });

  test("is given up by passing", () => {
    const state = play(card, lucky, "0 pass F F 1B");
    expect(refusalOf(card, state, "0 declare").code).toBe("declare-in-charleston");
  });
});

test.each([
  ["pass-joker", dealt, "0 pass 1B 2B J", "never passed"],
  ["pass-joker", at("courtesy"), "0 courtesy J", "never passed"],
  ["pass-too-many", at("courtesy"), "0 courtesy 1B 2B 3B 4B", "four tiles"],
  ["blind-not-allowed", dealt, "0 pass 1B 2B", "This is the first right"],
  ["blind-not-allowed", at("pass", 4), "0 pass", "This is the second left"],
  ["tiles-not-held", dealt, "0 pass 1B 1B 2B", "only one 1 Bam"],
  ["already-answered", play(card, dealt, "3 pass N E W"), "3 pass N E W", "answer is in"],
  ["charleston-order", dealt, "0 discard 1B", "three tiles to your right"],
  ["charleston-order", at("vote"), "0 courtesy", "second Charleston"],
  ["charleston-order", at("courtesy"), "0 pass 1B 2B 3B", "courtesy pass"],
  ["declare-in-charleston", dealt, "1 declare", "until the Charleston is over"],
  ["declare-in-charleston", at("pass", 2), "0 declare", "until the Charleston is over"],
  ["no-such-seat", dealt, "4 pass N E W", "no seat 4"],
])("refuses with %s (case %#)", (code, state, move, words) => {
  expect(refusalOf(card, state, move)).toEqual({ code, reason: expect.stringContaining(words) });
});
