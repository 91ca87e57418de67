import { sortTiles, type SortOrder } from "@/engine/tiles/sort";
import type { Tile } from "@/engine/tiles/tile";
import { without } from "@/engine/tiles/tile-list";

/** One physical tile. The engine knows only kinds, but the player knows which 5 Bam was tapped. */
export type RackTile = { id: number; tile: Tile };

export type RackOrder = { tiles: readonly RackTile[]; nextId: number };

type Holding = { rack: readonly Tile[]; arrived: readonly Tile[] };

/** Sorted, but for what has just arrived. */
export function firstArrangement({ rack, arrived }: Holding): RackOrder {
  const settled = without(rack, arrived);
  const tiles = settled ? [...sortTiles(settled), ...arrived] : sortTiles(rack);
  return withAdded({ tiles: [], nextId: 0 }, tiles);
}

/** The saved order of the rack, with any tiles that came since at the right end. */
export function resumed(order: readonly Tile[], holding: Holding): RackOrder {
  return followRack(withAdded({ tiles: [], nextId: 0 }, order), holding, []);
}

/**
 * The player's order after the tiles have changed: what stays keeps its place and what is new goes
 * at the right end. `sent` names the copies that the player chose to give up.
 */
export function followRack(
  { tiles, nextId }: RackOrder,
  { rack, arrived }: Holding,
  sent: readonly number[],
): RackOrder {
  const unplaced = [...rack];
  const hasPlace = ({ tile }: RackTile): boolean => {
    const index = unplaced.indexOf(tile);
    if (index >= 0) unplaced.splice(index, 1);
    return index >= 0;
  };
  const kept = tiles.filter(({ id }) => !sent.includes(id)).filter(hasPlace);
  // A courtesy pass may take fewer tiles than were offered.
  const returned = tiles
    .filter(({ id, tile }) => sent.includes(id) && !arrived.includes(tile))
    .filter(hasPlace);
  const staying = tiles.filter((each) => kept.includes(each) || returned.includes(each));
  return withAdded({ tiles: staying, nextId }, unplaced);
}

/** After an undo: what stayed keeps its latest order, and what comes back takes its old place. */
export function rewound(
  arrangement: RackOrder,
  holding: Holding,
  past: readonly RackOrder[],
): RackOrder {
  const before = past.findLast(({ tiles }) => {
    const kinds = tiles.map(({ tile }) => tile);
    return without(kinds, holding.rack)?.length === 0;
  });
  if (!before) return followRack(arrangement, holding, []);

  const tiles = arrangement.tiles.filter(({ id }) => before.tiles.some((old) => old.id === id));
  before.tiles.forEach((old, place) => {
    if (!tiles.some(({ id }) => id === old.id)) tiles.splice(place, 0, old);
  });
  return { tiles, nextId: arrangement.nextId };
}

export function sorted({ tiles, nextId }: RackOrder, by: SortOrder): RackOrder {
  const kinds = sortTiles([...new Set(tiles.map(({ tile }) => tile))], by);
  return { tiles: kinds.flatMap((kind) => tiles.filter(({ tile }) => tile === kind)), nextId };
}

/** A place beyond either end means that end. */
export function moved(arrangement: RackOrder, id: number, place: number): RackOrder {
  const moving = arrangement.tiles.filter((each) => each.id === id);
  const others = arrangement.tiles.filter((each) => each.id !== id);
  return { ...arrangement, tiles: others.toSpliced(Math.max(0, place), 0, ...moving) };
}

/** The id of one copy for each of `kinds`: a preferred copy if there is one, or else the newest. */
export function copiesOf(
  { tiles }: RackOrder,
  kinds: readonly Tile[],
  preferred: readonly number[] = [],
): number[] {
  const rank = ({ id }: RackTile): number => Number(preferred.includes(id));
  const candidates = tiles.toSorted((a, b) => rank(b) - rank(a) || b.id - a.id);
  return kinds.flatMap((kind) => {
    const index = candidates.findIndex(({ tile }) => tile === kind);
    return index < 0 ? [] : candidates.splice(index, 1).map(({ id }) => id);
  });
}

function withAdded({ tiles, nextId }: RackOrder, added: readonly Tile[]): RackOrder {
  return {
    tiles: [...tiles, ...added.map((tile, index) => ({ id: nextId + index, tile }))],
    nextId: nextId + added.length,
  };
}
