import { expect, it } from "vitest";
import { parseLessonFile } from "./lesson-file";

const WORDS = "This sample sentence is long enough that it takes some time to say.";

const SAMPLE = `format: 1
title: Sample
summary: A sample lesson.
minutes: 1
cover: 1B 2B 3B
steps:
  - id: birds
    title: Birds
    clip:
      - words: ${WORDS}
        scene: &bird
          kind: rows
          rows:
            - - { tiles: 1B F, highlight: 1B }
      - { words: "Here are {count}. ${WORDS}", scene: *bird }
    tasks:
      - { id: tap, kind: tap-tile, tile: 1B, tiles: F 1B }
`;

it("reads a lesson, with its counts and answers worked out", () => {
  const [step] = parseLessonFile("sample.yaml", SAMPLE).value.steps;
  expect(step.clip[1].words).toMatch(/^Here are 2\./);
  expect(step.tasks[0].exercise.marks.map(({ right }) => right)).toEqual([false, true]);
});

it("reads a file saved on Windows just the same", () => {
  const saved = `\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`;
  expect(parseLessonFile("sample.yaml", saved)).toEqual(parseLessonFile("sample.yaml", SAMPLE));
});

it.each([
  ["format: 1", "format: 2", ":1: format: This version of Fourteen reads lessons in format 1."],
  ["title: Sample\n", "", ":1: title: Invalid input"],
  ["1B F,", "1B 10B,", ':14: steps[0].clip[0].scene.rows[0][0].tiles: "10B" is not a tile.'],
  ["1B F,", "1B 1B 1B 1B 1B,", ":12: steps[0].clip[0].scene: This shows 5 of 1B, and a set has"],
  ["highlight: 1B", "highlight: 2B", "highlight: This names a tile that is not among"],
  ["highlight: 1B", "highlight: 0B", 'highlight: "0B" is not a tile.'],
  ["highlight: 1B", "hilite: 1B", ':14: steps[0].clip[0].scene.rows[0][0]: Unrecognized key: "h'],
  ["kind: rows", "kind: heap", ":12: steps[0].clip[0].scene.kind: "],
  ["{count}", "{total}", ":15: steps[0].clip[1].words: Only {count} may stand in braces."],
  [WORDS, "Short.", ":10: steps[0].clip: This takes 9 seconds to say. A clip takes 10 to 40."],
  ["    tasks:", `${`      - { words: ${WORDS}, scene: *bird }\n`.repeat(5)}    tasks:`, "44 sec"],
  ["tiles: F 1B", "tiles: F 2B", ":17: steps[0].tasks[0]: None of the choices is a right answer."],
  ["tile: 1B,", "tile: 1B, answer: F,", ':17: steps[0].tasks[0]: Unrecognized key: "answer"'],
  ["id: tap", "id: birds", ':17: steps[0].tasks[0].id: The id "birds" is already used'],
  [/tasks:.*/s, "tasks: []", ":16: steps[0].tasks: Every clip is followed by something to do."],
  ["minutes: 1", "minutes: 1\nminutes: 2", ":5: Map keys must be unique"],
  ["*bird", "*brid", "sample.yaml: Unresolved alias"],
  [SAMPLE, "", ":1: the lesson: Invalid input"],
])("refuses wrong lesson %#, and says where and why", (right, wrong, problem) => {
  const parsed = parseLessonFile("sample.yaml", SAMPLE.replace(right, wrong));
  expect(parsed.error?.[0]).toContain(problem);
  expect(parsed.error[0]).toMatch(/^sample\.yaml:/);
});
