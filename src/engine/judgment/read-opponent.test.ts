import { expect, it } from "vitest";
import { STANDARD_RULES } from "@/engine/game/rules";
import { readOpponent } from "./read-opponent";
import { smallCard, thrown, viewOf } from "./testing/views";

const RACK = "7B 8B 9C 1D 1D 2D 2D 3D 3D 4C 5C 6C E J";
const SEVENS = { tile: "7B", size: 3, jokers: 0 };
const ONES = { tile: "1C", size: 4, jokers: 0 };

function read(exposures, rest = {}) {
  return readOpponent(smallCard, viewOf(RACK, { exposures: [[], exposures, [], []], ...rest }), 1);
}

function tileIn(reading, tile) {
  return reading.tiles.find((each) => each.tile === tile);
}

it("names the lines that the exposures allow, and the tiles that they want", () => {
  const reading = read([SEVENS]);
  expect(reading.lines).toMatchObject([{ line: "Test #3", share: 1 }]);
  expect(tileIn(reading, "8B")).toMatchObject({ cause: "wanted", lines: ["Test #3"] });
  expect(tileIn(reading, "8B").danger).toBeGreaterThan(0);
  expect(tileIn(reading, "9C")).toMatchObject({ cause: "no-line", danger: 0 });
  expect(tileIn(reading, "J")).toMatchObject({ cause: "joker", danger: 0 });
});

it("does not fear the last 7 Bam because of a pung of 7 Bams, which cannot grow", () => {
  expect(tileIn(read([SEVENS]), "7B")).toEqual({
    tile: "7B",
    danger: 0,
    cause: "no-line",
    lines: [],
  });
});

it("drops a line whose pair is gone", () => {
  const lines = (out) => read([ONES], { discards: thrown(out) }).lines.map(({ line }) => line);
  expect(lines("N N")).toContain("Test #2");
  expect(lines("N N N")).toEqual(["Test #1"]);
});

it("knows that a tile with no other copy can still go with jokers", () => {
  const last = tileIn(read([SEVENS], { discards: thrown("8B 8B 8B") }), "8B");
  expect(last).toMatchObject({ cause: "accounted-for", lines: ["Test #3"] });
  expect(last.danger).toBeGreaterThan(0);
  expect(last.danger).toBeLessThan(tileIn(read([SEVENS]), "8B").danger);
});

it("thinks the opponent nearer with each exposure and as the wall runs down", () => {
  const { ready } = read([SEVENS]);
  expect(read([]).ready).toBeLessThan(ready);
  expect(read([SEVENS, { tile: "9B", size: 4, jokers: 1 }]).ready).toBeGreaterThan(ready);
  expect(read([SEVENS], { wall: 20 }).ready).toBeGreaterThan(ready);
});

it("never puts a tile's danger above the chance that the opponent is one away", () => {
  const exposures = [SEVENS, { tile: "9B", size: 4, jokers: 1 }];
  for (const wall of [90, 60, 30, 10]) {
    for (const shown of [0, 1, 2]) {
      const { ready, tiles } = read(exposures.slice(0, shown), { wall });
      expect(Math.max(...tiles.map(({ danger }) => danger))).toBeLessThanOrEqual(ready);
    }
  }
});

it("sees no danger at the end of a cold wall", () => {
  const rules = { ...STANDARD_RULES, coldWall: true };
  expect(tileIn(read([SEVENS], { wall: 3 }), "8B").danger).toBeGreaterThan(0);
  expect(tileIn(read([SEVENS], { wall: 3, rules }), "8B").danger).toBe(0);
});

it("reads only opponents", () => {
  expect(() => readOpponent(smallCard, viewOf(RACK), 0)).toThrow("not an opponent");
});
