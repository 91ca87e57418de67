import { expect, it, onTestFinished, vi } from "vitest";
import { makeCsv, makeLongCsv } from "../csv";
import { takeTurns } from "./take-turns";

it("lets waiting work run before the steps are done", async () => {
  let othersHaveRun = false;
  setImmediate(() => (othersHaveRun = true));
  function* untilOthersHaveRun() {
    for (let step = 0; step < 1e8 && !othersHaveRun; step++) yield;
    return othersHaveRun;
  }
  expect(await takeTurns(untilOthersHaveRun())).toBe(true);
});

it("gives many long tasks one turn between them, not one each", async () => {
  // Each step seems to use up a whole turn.
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  let [stepsInARow, mostInARow, isDone] = [0, 0, false];
  function* slowSteps() {
    for (let step = 0; step < 3; step++) {
      yield;
      now += 10;
      mostInARow = Math.max(mostInARow, ++stepsInARow);
    }
  }
  function otherWork() {
    stepsInARow = 0;
    if (!isDone) setImmediate(otherWork);
  }

  otherWork();
  await Promise.all(Array.from({ length: 20 }, () => takeTurns(slowSteps())));
  isDone = true;
  expect(mostInARow).toBeLessThanOrEqual(2);
});

it("writes the same spreadsheet in turns as at one go", async () => {
  const rows = [
    ["Name", "Count"],
    ["=Sample, A\nB", 2],
    [null, -1],
  ];
  expect(await makeLongCsv(rows)).toBe(makeCsv(rows));
});
