import { expect, test } from "vitest";
import { tiles } from "@/engine/tiles/notation";
import { legalMoves } from "@/engine/view/legal-moves";
import { seatView } from "@/engine/view/seat-view";
import { resultOf } from "../game";
import { midGame, play, refusalOf, testCard as card } from "../testing/positions";

const rules = { seats: 2, handsPerSeat: 2 };
// Open #1 for 25, and Open #2 for 30.
const RUN = "F F 1D 1D 1D 1D 2D 2D 2D 2D 3D 3D 3D 3D";
const PUNGS = "F F F 5C 5C 5C 6C 6C 6C 7C 7C 7C 8C 8C";

test("an exposure stays on its rack, so sets of two lines need both racks", () => {
  const state = midGame({
    rules,
    racks: { 0: "5C", 1: "5C 5C" },
    exposures: { 1: ["1D 1D 1D 1D"] },
  });
  const thrown = play(card, state, "0 discard 5C");
  const call = { seat: 1, do: "call", tiles: tiles("5C 5C") };
  expect(refusalOf(card, thrown, { ...call, onRack: 0 }).code).toBe("call-fits-no-line");
  expect(legalMoves(card, seatView(thrown, 1)).calls).toMatchObject([{ size: 3, onRack: 1 }]);
  expect(play(card, thrown, call).players[1].exposures.map(({ onRack }) => onRack)).toEqual([0, 1]);
});

test("the first win pays its value and the second twice, each doubled if jokerless", () => {
  const state = midGame({ rules, racks: { 0: `${RUN} ${PUNGS.replace("5C", "J")}` } });
  const first = play(card, state, "0 declare");
  expect(first.players[0].won).toMatchObject({ line: "Open #1", jokerless: true, onRack: 0 });
  expect(first.phase).toMatchObject({ kind: "turn", seat: 0, began: "win" });
  expect(resultOf(play(card, first, "0 declare"))).toMatchObject({
    line: "Open #2",
    payments: [25 * 2 + 30 * 2, -110],
    earlierWins: [{ line: "Open #1" }],
  });
});

test("the player chooses which tiles a win takes", () => {
  const state = midGame({ rules, racks: { 0: `${RUN} J` } });
  const won = play(card, state, `0 declare ${RUN.replace("1D", "J")}`);
  expect(won.players[0].won.jokerless).toBe(false);
  expect(won.players[0].rack).toContain("1D");
  expect(refusalOf(card, state, "0 declare F F 1D").code).toBe("false-mah-jongg");
});

test("a claimed discard must be part of the hand that it wins", () => {
  const state = midGame({ rules, racks: { 0: "N", 1: RUN } });
  expect(refusalOf(card, play(card, state, "0 discard N"), "1 claim").reason).toContain("North");
});

test("a declared hand is locked, and pays even when the wall runs out", () => {
  const state = midGame({
    rules,
    racks: { 0: "3D 1D", 1: "F F 2D 2D 2D 2D 3D 3D 3D N" },
    exposures: { 1: ["1D 1D 1D J"] },
    wallSize: 1,
  });
  const locked = play(card, state, "0 discard 3D", "1 claim", "1 discard N", "0 skip", "0 draw");
  expect(refusalOf(card, locked, "0 exchange 1 0").code).toBe("exchange-no-exposure");

  const last = play(card, locked, "0 discard 1D");
  expect(refusalOf(card, last, { seat: 1, do: "claim", onRack: 0 }).code).toBe("rack-not-open");
  expect(resultOf(play(card, last, "1 skip"))).toMatchObject({ winner: null, payments: [-25, 25] });
});
