import { describe, expect, test } from "vitest";
import { cardFrom } from "@/engine/testing/cards";
import { resultOf } from "../game";
import { midGame, play, refusalOf, testCard as card } from "../testing/positions";

function holding(rack, exposures = []) {
  return midGame({ racks: { 0: rack }, exposures: { 0: exposures } });
}

function declared(rack, on = card) {
  return resultOf(play(on, holding(rack), "0 declare"));
}

function claimed(tile, rack) {
  const state = midGame({ racks: { 0: tile, 2: rack } });
  return resultOf(play(card, state, `0 discard ${tile}`, "2 claim", "rest skip"));
}

test("a discard may complete a pair, and its thrower pays double", () => {
  const result = claimed("8B", "F F F 5B 5B J 6B 6B 6B 7B 7B 7B 8B");
  expect(result).toMatchObject({
    winner: 2,
    from: 0,
    line: "Open #2",
    value: 30,
    selfDrawn: false,
    jokerless: false,
    payments: [-60, -30, 120, -30],
  });
  const shown = result.groups.map(({ places }) =>
    places.map(({ tile, state }) => (state === "joker" ? "J" : tile)).join(" "),
  );
  expect(shown).toEqual(["F F F", "5B 5B J", "6B 6B 6B", "7B 7B 7B", "8B 8B"]);
});

test("a concealed line may be won on a discard", () => {
  expect(claimed("W", "RD RD RD GD GD GD WD WD WD E E J W").line).toBe("Closed #1");
});

test("a hidden set may be all jokers, and everyone pays double for a self-drawn win", () => {
  expect(declared("F F F J J J 6B 6B 6B 7B 7B 7B 8B 8B")).toMatchObject({
    selfDrawn: true,
    payments: [180, -60, -60, -60],
  });
});

describe("the jokerless double", () => {
  test("doubles every payment", () => {
    expect(claimed("8B", "F F F 5B 5B 5B 6B 6B 6B 7B 7B 7B 8B")).toMatchObject({
      jokerless: true,
      payments: [-120, -60, 240, -60],
    });
  });

  test("is not paid for a hand with no set", () => {
    expect(declared("1D 1D 2D 2D 3D 3D 4D 4D 5D 5D 6D 6D 7D 7D")).toMatchObject({
      jokerless: false,
      payments: [300, -100, -100, -100],
    });
  });

  test("is lost to a joker in an exposure", () => {
    const state = holding("F F F 6B 6B 6B 7B 7B 7B 8B 8B", ["5B 5B J"]);
    expect(resultOf(play(card, state, "0 declare")).jokerless).toBe(false);
  });

  test("counts in choosing between lines, and the first of equals is named", () => {
    const twoWays = cardFrom(`
      [Both]
      11a 11a 22a 33a 44a 55a 66a | C 45
      1111a 22a 33a 44a 55a 66a   | X 25
      1111a 22a 33a 44a 55a 66a   | C 25`);
    const result = declared("1D 1D 1D 1D 2D 2D 3D 3D 4D 4D 5D 5D 6D 6D", twoWays);
    expect(result).toMatchObject({ line: "Both #2", value: 25, jokerless: true });
  });
});

describe("after a call", () => {
  const table = midGame({
    racks: { 0: "5B", 2: "F F F 5B 5B 6B 6B 6B 7B 7B 8B 8B N" },
    exposures: { 3: ["N N J"] },
  });
  const called = play(card, table, "0 discard 5B", "2 call 5B 5B", "rest skip");

  test("a win finished by an exchange is self-drawn", () => {
    const result = resultOf(play(card, called, "2 exchange 3 0", "2 declare"));
    expect(result).toMatchObject({ from: null, payments: [-60, -60, 180, -60] });
  });

  test("refuses with declare-after-call until there has been an exchange", () => {
    expect(refusalOf(card, called, "2 declare").code).toBe("declare-after-call");
  });
});

test.each([
  ["win-joker-misplaced", "F F F 5B 5B 5B 6B 6B 6B 7B 7B 7B 8B J", [], "a real 8 Bam"],
  ["win-joker-misplaced", "F F F F F 9B 9B 9B 9B J N E W J", [], "a real South"],
  ["win-concealed-line", "RD RD RD GD GD GD WD WD WD W W", ["E E E"], "Closed #1"],
  ["false-mah-jongg", "F F F 5B 5B 5B 6B 6B 6B 7B 7B J 8B N", [], "Open #2, one tile away"],
])("refuses with %s (case %#)", (code, rack, exposures, words) => {
  expect(refusalOf(card, holding(rack, exposures), "0 declare")).toEqual({
    code,
    reason: expect.stringContaining(words),
  });
});

test("a false claim is refused, and the player may still answer", () => {
  const thrown = play(card, holding("N"), "0 discard N");
  expect(refusalOf(card, thrown, "1 claim").code).toBe("false-mah-jongg");
  expect(play(card, thrown, "1 skip").phase.answers[1]).toEqual({ do: "skip" });
});
