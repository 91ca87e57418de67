import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { randomCards } from "@/engine/card/testing/random-cards";
import { finish } from "@/engine/steps";
import { referenceCard } from "@/engine/testing/cards";
import { rackCounts } from "../counts";
import { fieldOf } from "../field";
import { handsNear } from "../testing/random-hands";
import { ADDRESS, WEIGHTS } from "./layout";
import built from "./simd.json";
import { simdKernel } from "./simd-kernel";
import { wordKernel } from "./word-kernel";
import { recordsOffset, writingTable } from "./write-table";

const weights = Float64Array.from({ length: WEIGHTS }, (_, index) => 1 / (index + 1));
const unseenCounts = fc.array(fc.constantFrom(0, 1, 2, 3, 4, 4, 4), {
  minLength: 36,
  maxLength: 36,
});

function answersOf({ buffer, measure, listNear, weighNear }, card, hand, unseen) {
  const field = fieldOf(card, hand.exposures);
  const bytes = Buffer.from(buffer);
  finish(writingTable(field, buffer, ADDRESS.tables));
  bytes.set(rackCounts(hand.rack), ADDRESS.held);
  bytes.set(unseen, ADDRESS.unseen);
  new Float64Array(buffer, ADDRESS.weights, WEIGHTS).set(weights);

  const least = measure(ADDRESS.tables, field.width);
  const count = listNear(field.width, Math.min(least + 2, 14));
  return {
    least,
    counters: bytes.toString("hex", ADDRESS.counters, ADDRESS.counters + field.width),
    away: bytes.toString("hex", ADDRESS.away, ADDRESS.away + field.width),
    near: [...new Int32Array(buffer, ADDRESS.near, count)],
    weight: weighNear(ADDRESS.tables + recordsOffset(field), count),
    byKind: [...new Float64Array(buffer, ADDRESS.byKind, unseen.length)],
    someWereDead: bytes[ADDRESS.someWereDead],
  };
}

it("both kernels give the same answers", () => {
  const [simd, words] = [simdKernel(), wordKernel()];
  const cases = fc
    .oneof(randomCards, fc.constant(referenceCard))
    .chain((card) => fc.tuple(fc.constant(card), handsNear(card), unseenCounts));
  const property = fc.property(cases, (given) => {
    expect(answersOf(words, ...given)).toEqual(answersOf(simd, ...given));
  });
  fc.assert(property, { seed: 14, numRuns: 200 });
});

it("the binary was assembled from the present source", () => {
  const source = readFileSync(new URL("simd.wat", import.meta.url));
  expect(createHash("sha256").update(source).digest("hex")).toBe(built.sourceSha256);
});
