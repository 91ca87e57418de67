import fc from "fast-check";
import { expect, it } from "vitest";
import { playBotGame } from "@/engine/simulation/simulate";
import { cardFrom } from "@/engine/testing/cards";
import { makeRecord } from "../record";
import { readRecordFile } from "./record-file";

it("answers any damage to a file's text with its games or a sentence", () => {
  const { position, state } = playBotGame(
    cardFrom("[Runs]\nFFFF 111a 2222b 333c | X 25 | slide"),
    "fuzz",
    "club",
  );
  const record = JSON.stringify(makeRecord(position, state));
  const scrap = fc.oneof(
    fc.constantFrom(...'{}[]",:\\\n0139BJ', "", "null", "\\u0000", "1e999", '"__proto__":{},'),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(2 * record.length), fc.nat(2), scrap), {
    minLength: 1,
    maxLength: 2,
  });

  const outcomes = new Set();
  const property = fc.property(edits, (changes) => {
    let text = `${record}\n${record}\n`;
    for (const [at, cut, insert] of changes)
      text = text.slice(0, at) + insert + text.slice(at + cut);

    const read = readRecordFile(text);
    outcomes.add(read.ok);
    if (read.ok) expect(read.value).toHaveLength(2);
    else expect(read.error).toMatch(/^[A-Z].*\.$/s);
  });
  fc.assert(property, { seed: 14, unbiased: true, numRuns: 300 });
  expect(outcomes).toEqual(new Set([true, false]));
});
