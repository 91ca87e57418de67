import { JOKER_KIND, type Counts } from "@/engine/analysis/counts";
import type { TileNeeds } from "./tile-needs";

/** About what a tile that every target lacks multiplies the odds by: if drawn, and if called. */
const [IF_DRAWN, IF_CALLED] = [2.4, 1.9];
/** How often a player throws a drawn tile that the hand does not lack. */
const THROWN_AT_ONCE = 0.75;

/**
 * For each seat, roughly how much more chance a draw brought than the average tile in the wall
 * would have. However rough, it averages zero, so taking it off a result removes noise and adds no
 * bias. `wall` counts the tiles before the draw.
 */
export function controlVariatesOfDraw(
  table: readonly TileNeeds[],
  drawer: number,
  drawn: number,
  wall: Counts,
): number[] {
  const size = wall.reduce((sum, count) => sum + count);
  const variates = table.map(() => 0);
  for (let kind = 0; kind < wall.length; kind++) {
    if (wall[kind] === 0) continue;
    const surprise = Number(kind === drawn) - wall[kind]! / size;
    const thrown = kind === JOKER_KIND ? 0 : THROWN_AT_ONCE * (1 - table[drawer]!.lacking[kind]!);
    let ends = 0;
    for (let seat = 0; seat < table.length; seat++) {
      ends += table[seat]!.finishing[kind]! * (seat === drawer ? 1 : thrown);
    }
    for (let seat = 0; seat < table.length; seat++) {
      const { chance, finishing, lacking, callable } = table[seat]!;
      const gain =
        seat === drawer
          ? finishing[kind]! + gainFrom(chance, IF_DRAWN, lacking[kind]! - finishing[kind]!)
          : thrown * (finishing[kind]! + gainFrom(chance, IF_CALLED, callable[kind]!));
      variates[seat]! += surprise * (gain - chance * ends);
    }
  }
  return variates;
}

function gainFrom(chance: number, multiple: number, share: number): number {
  const gain = chance * (multiple - 1) * share;
  return (chance + gain) / (1 + gain) - chance;
}
