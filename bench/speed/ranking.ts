import assert from "node:assert/strict";
import { compile } from "@/engine/analysis/compile";
import { JOKER_KIND, rackCounts } from "@/engine/analysis/counts";
import type { Kernel } from "@/engine/analysis/kernel/kernel";
import { AWAY_ADDRESS, HELD_ADDRESS, TABLES_ADDRESS } from "@/engine/analysis/kernel/layout";
import { plainKernel } from "@/engine/analysis/kernel/plain-kernel";
import { simdKernel } from "@/engine/analysis/kernel/simd-kernel";
import { writingTable } from "@/engine/analysis/kernel/write-table";
import { awayByTarget } from "@/engine/analysis/matcher";
import { subsetOf } from "@/engine/analysis/target-subset";
import { randomFrom } from "@/engine/random/random";
import { finish } from "@/engine/steps";
import { HAND_SIZE } from "@/engine/tiles/hand";
import { TILES, type Tile } from "@/engine/tiles/tile";
import { fullSet } from "@/engine/tiles/tile-set";
import { REFERENCE_CARD as card } from "../cards";
import { microsecondsEach, report } from "./timing";

type Matcher = (rack: readonly Tile[]) => Uint8Array;

const random = randomFrom("racks");
export const RACKS = Array.from({ length: 200 }, () =>
  random.shuffle(fullSet()).slice(0, HAND_SIZE),
);

export function reportRanking(): void {
  const plain = plainMatcher();
  const matchers: Record<string, Matcher> = {
    "a plain typed-array loop": plain,
    "the engine, with a copy of the answer": (rack) => awayByTarget(card, { rack, exposures: [] }),
    "the SIMD kernel": kernelMatcher(simdKernel()),
    "the plain kernel": kernelMatcher(plainKernel()),
  };
  for (const matcher of Object.values(matchers)) {
    for (const rack of RACKS) assert.deepEqual(matcher(rack), plain(rack));
  }

  const times = microsecondsEach(
    Object.values(matchers).map((matcher) => () => RACKS.map(matcher).length),
  );
  Object.keys(matchers).forEach((name, place) => {
    const speed = (times[0]! / times[place]!).toFixed(0);
    report(`Ranking a rack: ${name}`, times[place]!, `µs, ${speed} times as fast`);
  });
}

function kernelMatcher({ buffer, measure }: Kernel): Matcher {
  const subset = subsetOf(card, []);
  finish(writingTable(subset, buffer, TABLES_ADDRESS));
  const held = new Uint8Array(buffer, HELD_ADDRESS);
  const away = new Uint8Array(buffer, AWAY_ADDRESS, subset.targets.length);
  return (rack) => {
    held.set(rackCounts(rack));
    measure(TABLES_ADDRESS, subset.width);
    return away;
  };
}

/** The obvious way: for each target, a pass over every kind of tile. */
function plainMatcher(): Matcher {
  const { targets } = compile(card);
  const exact = new Uint8Array(targets.length * TILES.length);
  const total = new Uint8Array(targets.length * TILES.length);
  for (const { index, needs } of targets) {
    for (const need of needs) {
      exact[index * TILES.length + need.kind] = need.exact;
      total[index * TILES.length + need.kind] = need.total;
    }
  }
  return (rack) => {
    const held = Uint8Array.from(rackCounts(rack));
    const kinds = held.length;
    const away = new Uint8Array(targets.length);
    for (let target = 0; target < away.length; target++) {
      let exactMissing = 0;
      let missing = 0;
      for (let kind = 0; kind < kinds; kind++) {
        exactMissing += Math.max(0, exact[target * kinds + kind]! - held[kind]!);
        missing += Math.max(0, total[target * kinds + kind]! - held[kind]!);
      }
      away[target] = Math.max(exactMissing, missing - held[JOKER_KIND]!);
    }
    return away;
  };
}
