import { afterEach, expect, it, vi } from "vitest";
import { houseCard, referenceCard } from "@/engine/testing/cards";
import { tiles } from "@/engine/tiles/notation";
import { rackCounts } from "./counts";
import { MEMORY_SIZE } from "./kernel/layout";
import { tableSize } from "./kernel/write-table";
import { awayByTarget } from "./matcher";
import { rank } from "./ranking";
import { subsetOf } from "./target-subset";

const hand = { rack: tiles("F F 1B 1B 2B 2C 3B 3D 7C N RD J J"), exposures: [] };

afterEach(() => vi.unstubAllGlobals());

it("writes a card's table again after other cards have filled the memory", () => {
  const before = awayByTarget(houseCard, hand);
  const subset = subsetOf(referenceCard, []);
  for (let used = 0; used < 1.1 * MEMORY_SIZE; used += tableSize(subset)) {
    rank({ ...subset, generation: 0 }, rackCounts(hand.rack));
  }
  expect(awayByTarget(houseCard, hand)).toEqual(before);
});

it("ranks a rack where there is no WebAssembly", async () => {
  vi.stubGlobal("WebAssembly", undefined);
  vi.resetModules();
  const without = await import("./matcher");
  expect(without.awayByTarget(houseCard, hand)).toEqual(awayByTarget(houseCard, hand));
});
