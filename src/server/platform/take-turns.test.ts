import { expect, it } from "vitest";
import { makeCsv, makeLongCsv } from "./csv";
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

it("writes the same spreadsheet in turns as at one go", async () => {
  const rows = [
    ["Name", "Count"],
    ["=Sample, A\nB", 2],
    [null, -1],
  ];
  expect(await makeLongCsv(rows)).toBe(makeCsv(rows));
});
