import { describe, expect, it } from "vitest";
import { midGame, testCard } from "@/engine/game/testing/positions";
import { VARIANTS } from "@/engine/game/variants/variants";
import { tiles } from "@/engine/tiles/notation";
import { progressByLine } from "./line-progress";
import { seatView } from "./seat-view";

function awaysOf(variant, rack, exposures) {
  const players = [{ rack: tiles(rack), exposures, arrived: [] }];
  const view = seatView({ ...midGame(), rules: VARIANTS[variant].rules, players }, 0);
  return progressByLine(testCard, view).map((progress) => progress?.away ?? null);
}

const NORTHS = { tile: "N", size: 3, jokers: 0 };

describe("progressByLine", () => {
  it("rules out the lines that an exposure does not fit", () => {
    const aways = awaysOf("standard", "S S S 4B 4B F F 1C 1C 1C", [NORTHS]);
    expect(aways).toEqual([null, null, null, 6, null, null]);
  });

  it("reads a two-rack pool of any size against whichever rack is nearer", () => {
    const pool = "S S S 4B 4B F F 1C 1C 1C 1C 2C 2C 2C 2C 3C 3C 3C 9D 9D 8D 7B E W";
    const [run, , , winds] = awaysOf("two-rack", pool, [{ ...NORTHS, onRack: 0 }]);
    expect([run, winds]).toEqual([1, 6]);
  });
});
