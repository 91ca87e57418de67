import { expect, test } from "vitest";
import { tiles } from "@/engine/tiles/notation";
import { STANDARD_RULES } from "../rules";
import { ruleOnMisnamedDiscard, ruleOnWrongTileCount } from "../rulings";
import { testCard as card } from "../testing/positions";
import { judgeHand } from "./dead-hand";

const set = (tile, size, jokers = 0) => ({ tile, size, jokers });

function judge(exposures, discards = "", othersExposures = [], rules = STANDARD_RULES) {
  return judgeHand(card, { exposures, othersExposures, discards: tiles(discards) }, rules);
}

test("exposures that fit no line are dead from the first that does not fit", () => {
  expect(judge([set("5B", 3), set("6C", 3), set("7B", 3)])).toMatchObject({
    dead: true,
    soundExposures: 1,
  });
  expect(judge([set("RD", 3)]).reason).toContain("concealed");
  expect(judge([set("5B", 3), set("6B", 3)])).toMatchObject({
    dead: false,
    reason: expect.stringContaining("Open #2"),
  });
});

test("a pair is gone once three of its tiles are showing", () => {
  expect(judge([set("5B", 3)], "8B 8B").dead).toBe(false);
  expect(judge([set("5B", 3)], "8B 8B 8B")).toMatchObject({
    dead: true,
    reason: expect.stringContaining("8 Bam"),
  });
});

test("a set is gone only when the jokers are too", () => {
  const sixes = "6B 6B 6B 6B";
  expect(judge([set("5B", 3)], `${sixes} J J J J J`).dead).toBe(false);
  expect(judge([set("5B", 3)], `${sixes} J J J J J J`).dead).toBe(true);
  expect(
    judge([set("5B", 3)], `${sixes} J J J J J J`, [], { ...STANDARD_RULES, tenJokers: true }).dead,
  ).toBe(false);
});

test("an exposed joker counts while a tile is left to give for it", () => {
  const gone = "6B 6B 6B 6B J J J J J";
  expect(judge([set("5B", 3)], `${gone} N`, [set("N", 3, 1)]).dead).toBe(false);
  expect(judge([set("5B", 3)], `${gone} N N`, [set("N", 3, 1)]).dead).toBe(true);
});

test("a blank that is still out could fetch the missing tile", () => {
  const rules = { ...STANDARD_RULES, blanks: 1 };
  expect(judge([set("5B", 3)], "8B 8B 8B", [], rules).dead).toBe(false);
  expect(judge([set("5B", 3)], "8B 8B 8B BL", [], rules).dead).toBe(true);
});

test("a wrong tile count is a new deal until East discards, and then a dead hand", () => {
  expect([false, true].map((begun) => ruleOnWrongTileCount(begun).outcome)).toEqual([
    "new-deal",
    "dead-hand",
  ]);
});

test("a misnamed discard costs nothing, unless it is won on: then the thrower alone pays 4V", () => {
  expect(ruleOnMisnamedDiscard(null).outcome).toBe("corrected");
  const win = { value: 25, winner: 2, from: 1, jokerless: false };
  expect(ruleOnMisnamedDiscard(win).payments).toEqual([0, -100, 100, 0]);
});
