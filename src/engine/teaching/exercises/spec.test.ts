import { expect, test } from "vitest";
import { grade, questionOf, rightPicks } from "./exercise";
import { exerciseSpecSchema } from "./spec";

function rightAnswers(spec) {
  const exercise = exerciseSpecSchema.parse(spec);
  const choices = rightPicks(exercise).map((place) => questionOf(exercise).choices[place]);
  return choices.map(({ words, tiles }) => words ?? tiles[0]);
}

test.each([
  [{ kind: "tap-family", family: "bams", tiles: "1b F GD 7B" }, ["1B", "7B"]],
  [{ kind: "tap-tile", tile: "WD", tiles: "J WD 1D" }, ["WD"]],
  [{ kind: "name-tile", tile: "1B" }, ["1 Bam"]],
  [{ kind: "dragon-for-suit", suit: "craks" }, ["RD"]],
  [{ kind: "count-copies", tile: "F" }, ["8"]],
  [{ kind: "count-left", tile: "5D", showing: "5D 5B 5D 5D" }, ["1"]],
])("the engine answers %j", (spec, answers) => {
  expect(rightAnswers(spec)).toEqual(answers);
});

test.each([
  [{ kind: "tap-tile", tile: "N", tiles: "E W" }, "None of the choices"],
  [{ kind: "tap-tile", tile: "N", tiles: "N 0B" }, "is not a tile"],
  [{ kind: "count-left", tile: "N", showing: "N N N N N" }, "more copies"],
  [{ kind: "count-copies", tile: "N", answer: 4 }, "answer"],
])("refuses %j", (spec, message) => {
  expect(exerciseSpecSchema.safeParse(spec).error.issues[0].message).toContain(message);
});

test("explains the very mistake that the learner made", () => {
  const exercise = exerciseSpecSchema.parse({
    kind: "tap-family",
    family: "bams",
    tiles: "1B F 7B",
  });
  expect(grade(exercise, { kind: "picked", picks: [2] })).toMatchObject({
    mistake: "missed-one",
    explanation: expect.stringContaining("The 1 Bam shows a bird"),
    right: [0, 2],
  });
  expect(grade(exercise, { kind: "picked", picks: [0, 1, 2] })).toMatchObject({
    mistake: "wrong-tile",
    explanation: expect.stringContaining("a flower"),
  });
  expect(grade(exercise, { kind: "unsure" })).toMatchObject({ correct: false, mistake: "unsure" });
});

test("either copy of a named tile is right", () => {
  const exercise = exerciseSpecSchema.parse({ kind: "tap-tile", tile: "N", tiles: "N E N" });
  expect(grade(exercise, { kind: "picked", picks: [2] }).correct).toBe(true);
});
