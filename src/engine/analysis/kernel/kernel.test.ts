import fc from "fast-check";
import { expect, it } from "vitest";
import { randomCards } from "@/engine/card/testing/random-cards";
import { finish } from "@/engine/steps";
import { referenceCard } from "@/engine/testing/cards";
import { rackCounts } from "../counts";
import { subsetOf } from "../target-subset";
import { handsNear } from "../testing/random-hands";
import {
  AWAY_ADDRESS,
  BY_KIND_ADDRESS,
  COUNTERS_ADDRESS,
  HELD_ADDRESS,
  NEAR_ADDRESS,
  SOME_DEAD_ADDRESS,
  TABLES_ADDRESS,
  UNSEEN_ADDRESS,
  WEIGHT_COUNT,
  WEIGHTS_ADDRESS,
} from "./layout";
import { plainKernel } from "./plain-kernel";
import { simdKernel } from "./simd-kernel";
import { recordsOffset, writingTable } from "./write-table";

const weights = Float64Array.from({ length: WEIGHT_COUNT }, (_, index) => 1 / (index + 1));
const unseenCounts = fc.array(fc.constantFrom(0, 1, 2, 3, 4, 4, 4), {
  minLength: 36,
  maxLength: 36,
});

function answersOf({ buffer, measure, listNear, weighNear }, card, hand, unseen) {
  const subset = subsetOf(card, hand.exposures);
  const bytes = Buffer.from(buffer);
  finish(writingTable(subset, buffer, TABLES_ADDRESS));
  bytes.set(rackCounts(hand.rack), HELD_ADDRESS);
  bytes.set(unseen, UNSEEN_ADDRESS);
  new Float64Array(buffer, WEIGHTS_ADDRESS, WEIGHT_COUNT).set(weights);

  const least = measure(TABLES_ADDRESS, subset.width);
  const count = listNear(subset.width, Math.min(least + 2, 14));
  return {
    least,
    counters: bytes.toString("hex", COUNTERS_ADDRESS, COUNTERS_ADDRESS + subset.width),
    away: bytes.toString("hex", AWAY_ADDRESS, AWAY_ADDRESS + subset.width),
    near: [...new Int32Array(buffer, NEAR_ADDRESS, count)],
    weight: weighNear(TABLES_ADDRESS + recordsOffset(subset), count),
    byKind: [...new Float64Array(buffer, BY_KIND_ADDRESS, unseen.length)],
    someWereDead: bytes[SOME_DEAD_ADDRESS],
  };
}

it("both kernels give the same answers", () => {
  const [simd, plain] = [simdKernel(), plainKernel()];
  const cases = fc
    .oneof(randomCards, fc.constant(referenceCard))
    .chain((card) => fc.tuple(fc.constant(card), handsNear(card), unseenCounts));
  const property = fc.property(cases, (given) => {
    expect(answersOf(plain, ...given)).toEqual(answersOf(simd, ...given));
  });
  fc.assert(property, { seed: 14, numRuns: 200 });
});
