import type { Line } from "@/engine/card/card";
import { checkExposure } from "@/engine/game/exposing";
import type { RefusalCode } from "@/engine/game/refusal";
import { numberWord } from "@/engine/game/wording";
import { tileName } from "@/engine/tiles/names";
import type { Tile } from "@/engine/tiles/tile";
import type { Fault } from "../fault";
import { cardOf } from "../one-line";

/**
 * Why the learner may not show `called` beside `tiles` on this line, or null if that is allowed.
 */
export function exposureFault(
  line: Line,
  rack: readonly Tile[],
  called: Tile,
  tiles: readonly Tile[],
): Fault | null {
  const refusal = checkExposure(cardOf(line), { rack, exposures: [] }, called, tiles);
  if (!refusal) return null;
  const name = tileName(called);
  // The game's own words for these speak of a whole card, and the learner is shown one line.
  const reworded: Partial<Record<RefusalCode, string>> = {
    "call-wrong-size": `That would show ${numberWord(tiles.length + 1)} ${name}s, and this line has no such group. Show the whole group at once, because you can't change it later.`,
    "call-fits-no-line": `This line has no group of three or more ${name}s. For a pair or a single, you may call only the tile that gives you Mah Jongg.`,
    "call-concealed-line":
      "This line is marked C, for concealed. You may call only the tile that gives you Mah Jongg.",
  };
  return { mistake: refusal.code, explanation: reworded[refusal.code] ?? refusal.reason };
}
