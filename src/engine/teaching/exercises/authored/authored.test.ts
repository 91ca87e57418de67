import { describe, expect, test } from "vitest";
import { grade, modelAnswer } from "../exercise";
import { answerProblem } from "../question";
import { exerciseSpecSchema } from "../spec";

const EVENS = "FF 222a 444b 666c 888a | X 25";
const WON = "F F 2B 2B 2B 4C 4C 4C 6D 6D 6D 8B 8B J";
const WAITING = "F 2B 2B 2B 4C 4C 4C 6D 6D 6D 8B 8B 8B";
const EARLY = "F 2B 2B 4C 4C 6D 6D 8B 8B N E 9C 1D";

const build = (line, hand, tiles) => ({ kind: "build-line", line, hand, tiles });
const call = (rack, discard, line = EVENS) => ({ kind: "call", line, rack, discard });
const pay = (hand, from, line = EVENS) => ({ kind: "pay", line, hand, from });

/** Answers with the choices that have these words or tiles, after a trip through storage. */
function answer(spec, ...names) {
  const exercise = JSON.parse(JSON.stringify(exerciseSpecSchema.parse(spec)));
  const labels = exercise.question.choices.map(({ words, tiles }) => words ?? tiles.join(" "));
  const picks = [];
  for (const name of names) {
    picks.push(labels.findIndex((label, place) => label === name && !picks.includes(place)));
  }
  expect(picks).not.toContain(-1);
  return grade(exercise, { kind: "picked", picks });
}

describe("building from a tray", () => {
  const pung = { kind: "build-group", group: "pung", tiles: "5B 5B 5B 5D J" };
  const sixes = build(EVENS, "F F 2B 2B 2B 4C 4C 4C _ _ _ 8B 8B 8B", "6B 6B 6B 6D 6D J 7D");
  const eights = build(EVENS, "F F 2B 2B 2B 4C 4C 4C 6D 6D 6D _ _ _", "8B 8B 8B 8D 8D 8D");
  const pair = build(EVENS, "F _ 2B 2B 2B 4C 4C 4C 6D 6D 6D 8B 8B 8B", "F J");
  const dragons = build(
    "1111a 1111b DDDa DDDb | X 35",
    "1B 1B 1B 1B 1C 1C 1C 1C GD GD GD RD RD _",
    "RD WD",
  );
  const year = build(
    "2030a FFF 444b 7777b | X 25",
    "2B _ 3B WD F F F 4C 4C 4C 7C 7C 7C 7C",
    "GD WD",
  );
  const kong = {
    kind: "expose",
    line: "FFFF 222a 444a 6666b | X 25",
    rack: "F F 2B 2B 4B 4B 6D 6D J N E W S",
    discard: "6D",
  };

  test.each([
    [pung, "5B 5B 5B", null],
    [pung, "5B J 5B", null],
    [pung, "5B 5B 5D", "wrong-tile"],
    [{ ...pung, group: "pair" }, "5B J", "win-joker-misplaced"],
    [sixes, "6D J 6D", null],
    [sixes, "6B 6B 6B", "two-colors-one-suit"],
    [sixes, "6B J 6B", "two-colors-one-suit"],
    [sixes, "6D 6D 6B", "one-color-two-suits"],
    [sixes, "6D 6D 7D", "wrong-numbers"],
    [eights, "8D 8D 8D", "one-color-two-suits"],
    [pair, "J", "win-joker-misplaced"],
    [dragons, "WD", "wrong-dragon"],
    [year, "GD", "wrong-zero"],
    [kong, "6D 6D J", null],
    [kong, "6D 6D", "call-wrong-size"],
    [kong, "6D N J", "call-mismatch"],
  ])("case %#: %j with %s", (spec, tiles, mistake) => {
    expect(answer(spec, ...tiles.split(" ")).mistake).toBe(mistake);
  });

  test("shows the solution nearest to what the learner built", () => {
    const exercise = exerciseSpecSchema.parse(pung);
    expect(grade(exercise, { kind: "picked", picks: [2, 4, 1] }).right.sort()).toEqual([1, 2, 4]);
    expect(grade(exercise, { kind: "picked", picks: [2, 3, 4] }).right).not.toContain(3);
  });

  test("refuses too few tiles, and one tile picked twice", () => {
    const { question } = exerciseSpecSchema.parse(pung);
    expect(answerProblem(question, { kind: "picked", picks: [0, 1] })).toContain("three tiles");
    expect(answerProblem(question, { kind: "picked", picks: [0, 0, 0] })).toContain("twice");
  });
});

describe("a rack", () => {
  const rack = "J F 2B 2B 4B 8B 4C 6D 6D 9D N E RD";

  test.each([
    [rack, null],
    ["RD E N 9D 6D 6D 4C 8B 4B 2B 2B F J", null],
    ["J F 2B 2B 4B 4C 8B 6D 6D 9D N E RD", "Your Bams are split up"],
    ["J F 2B 2B 8B 4B 4C 6D 6D 9D N E RD", "The 4 Bam is out of step"],
  ])("sorted as %s", (order, complaint) => {
    const verdict = answer({ kind: "sort-rack", rack }, ...order.split(" "));
    expect(verdict.correct).toBe(complaint === null);
    if (complaint) expect(verdict.explanation).toContain(complaint);
  });

  test.each([
    [undefined, "N 9D RD", null],
    [undefined, "E 4B 8B", null],
    [undefined, "N E J", "pass-joker"],
    [undefined, "N E F", "gave-up-keeper"],
    [undefined, "N E 2B", "gave-up-keeper"],
    [EVENS, "N E 4B", null],
    [EVENS, "N E 8B", "gave-up-keeper"],
  ])("heading for %s, passing %s", (line, tiles, mistake) => {
    expect(answer({ kind: "pass-three", rack, line }, ...tiles.split(" ")).mistake).toBe(mistake);
  });

  test("may head for any line about as near as the nearest", () => {
    const lines = [EVENS, "FFFF 222a 444a 6666b | X 25", "FFFFF 333a 666a 999a | X 30"];
    const { marks } = exerciseSpecSchema.parse({ kind: "choose-line", rack, lines });
    expect(marks.map(({ right }) => right)).toEqual([true, true, false]);
  });
});

test.each([
  [call(EARLY, "4C"), "Yes, to show a group"],
  [call(EARLY, "F"), "No, I must let it go"],
  [call(EARLY, "4C", EVENS.replace("X", "C")), "No, I must let it go"],
  [call(WAITING, "F", EVENS.replace("X", "C")), "Yes, for Mah Jongg"],
  [call(WON.replace(" J", ""), "J"), "No, I must let it go"],
  [pay(WON, "you"), "50"],
  [pay(WON, "another"), "25"],
  [pay(WON, "wall"), "50"],
  [pay(`F ${WAITING}`, "you"), "100"],
  [pay("N N E E W W S S 1B 1B 2B 2B F F", "you", "NN EE WW SS 11a 22a FF | C 50"), "100"],
  [{ kind: "wall-game", line: EVENS, rack: WAITING }, "0"],
  [{ kind: "judge-hand", line: EVENS, hand: `J ${WAITING}` }, "No, not yet"],
  [{ kind: "exchange", exposures: ["3B 3B 3B", "7D 7D J"], tiles: "3B 7C 7D" }, "7D"],
  [{ kind: "pass-direction", pass: 4, tiles: "N E 1B" }, "To my left"],
  [{ kind: "pass-blind", pass: 3, tiles: "N" }, "Add two tiles blind"],
  [{ kind: "pass-blind", pass: 4, tiles: "N" }, "Only from my own rack"],
  [{ kind: "courtesy-pass", tiles: "N E W", offered: 1 }, "1"],
  [{ kind: "finish-deal", seat: "East", tiles: WAITING.slice(2) }, "2"],
  [{ kind: "who-goes-next", line: EVENS, from: "North", discard: "2B" }, "East"],
  [
    { kind: "who-goes-next", line: EVENS, from: "West", discard: "2B", callers: ["South", "East"] },
    "East",
  ],
])("the engine answers %j", (spec, expected) => {
  const exercise = exerciseSpecSchema.parse(spec);
  expect(exercise.marks.filter(({ right }) => right)).toHaveLength(1);
  const { words, tiles } = exercise.question.choices[modelAnswer(exercise)[0]];
  expect(words ?? tiles[0]).toBe(expected);
});

test.each([
  [pay(`J ${WAITING}`, "you"), "None of the choices"],
  [pay(WON, "you", "FF 222a | X 25"), "This line has 5 tiles"],
  [build(EVENS, `_ ${WAITING}`, "J N"), "None of the choices"],
  [build(EVENS, "F J 2B 2B 2B 4C 4C 4C 6D 6D 6D 8B 8B _", "8B"), "in printed order"],
  [build(EVENS, `_ ${WAITING}`, "F 2B 2B"), "This shows 5 of 2B"],
  [{ kind: "pass-direction", pass: 1, tiles: "N E J" }, "None of the choices"],
  [{ kind: "pass-three", rack: WAITING }, "None of the choices"],
  [{ kind: "exchange", exposures: ["3B J"], tiles: "3B" }, "An exposure is three to six"],
])("refuses %j", (spec, message) => {
  expect(exerciseSpecSchema.safeParse(spec).error.issues[0].message).toContain(message);
});
