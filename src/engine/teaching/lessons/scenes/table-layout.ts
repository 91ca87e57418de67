import type { Direction } from "@/engine/game/state";
import { labelSize, TILE_HEIGHT, type Picture, type Piece, type Stage } from "../picture";
import {
  above,
  beside,
  centeredAt,
  evenLines,
  space,
  textBlock,
  tileBlock,
  type LayoutBlock,
} from "./blocks";
import type { TableScene, TableSeat, TableTile } from "./table";

// In tile widths.
const TILE_GAP = 0.05;
const RACK_LENGTH = 14.8;
const FAN_OVERLAP = 0.83;

interface Sizes {
  /** The tiles of the learner's own rack. */
  tile: number;
  /** All other tiles. */
  small: number;
  text: number;
  isNarrow: boolean;
}

/** The learner's rack lies along the bottom, in two rows where the stage is narrow. */
function sizesFor(stage: Stage): Sizes {
  const { width, height } = stage;
  const text = labelSize(stage);
  const isNarrow = width / RACK_LENGTH < 1.7 * stage.textSize;
  if (isNarrow) {
    const tile = Math.min((2 * width) / RACK_LENGTH, height / 10);
    return { tile, small: Math.min(tile, width / 13.5), text, isNarrow };
  }
  const tile = Math.min(width / RACK_LENGTH, height / 6.6);
  return { tile, small: tile * 0.8, text, isNarrow };
}

export function layOutTable(scene: TableScene, stage: Stage): Picture {
  const sizes = sizesFor(stage);
  const { tile, small, text, isNarrow } = sizes;
  const [you, right, across, left] = scene.seats as [TableSeat, TableSeat, TableSeat, TableSeat];
  const x = stage.width / 2;
  const gap = small * 0.3;
  const band = Math.max(small * TILE_HEIGHT, text * 1.7);

  const rack = ownRack(you, sizes);
  const rackTop = stage.height - rack.height - 2;
  const frontY = rackTop - gap - band / 2;
  const topY = band / 2 + small * 0.15;
  const middleY = (topY + frontY) / 2;

  const reach = Math.min(x - small * 2.25, tile * 6.2);
  const side = (seat: TableSeat, sideX: number): Piece[] => {
    const column = above([name(seat, text), fan(seat, small), ...front(seat, sizes)], gap / 2);
    return column.at(sideX, middleY - text * (isNarrow ? 2.6 : 1.7) - band * 0.8);
  };
  const top = level([name(across, text), fan(across, small), ...front(across, sizes)], gap);
  return [
    ...centeredAt(top, x, topY),
    ...side(left, x - reach),
    ...side(right, x + reach),
    ...middle(scene, sizes, x, middleY),
    ...centeredAt(level([name(you, text), ...front(you, sizes)], gap), x, frontY),
    ...rack.at(x, rackTop),
  ];
}

/** Side by side, with their middles level. */
function level(blocks: LayoutBlock[], gap: number): LayoutBlock {
  const height = Math.max(...blocks.map((block) => block.height));
  return beside(
    blocks.map((block) => above([block, space(0, (height - block.height) / 2)], 0)),
    gap,
  );
}

function row(tiles: TableTile[], group: string, size: number, gap = TILE_GAP): LayoutBlock {
  const blocks = tiles.map(({ tile, faceDown, highlighted }) =>
    tileBlock(tile, group, size, { faceDown: Number(faceDown), highlighted: Number(highlighted) }),
  );
  return beside(blocks, gap * size);
}

function ownRack({ rack, name: group }: TableSeat, { tile, isNarrow }: Sizes): LayoutBlock {
  const lines = isNarrow ? evenLines(rack, Math.ceil(rack.length / 2)) : [rack];
  return above(
    lines.map((line) => row(line, group, tile)),
    tile * 0.12,
  );
}

function name(seat: TableSeat, text: number): LayoutBlock {
  return textBlock(seat.hasTurn ? "heading" : "label", seat.name, text);
}

function fan(seat: TableSeat, small: number): LayoutBlock {
  return row(seat.rack, seat.name, small, -FAN_OVERLAP);
}

function front(seat: TableSeat, { small, text }: Sizes): LayoutBlock[] {
  const groups = seat.front
    .filter((tiles) => tiles.length > 0)
    .map((tiles) => row(tiles, `before ${seat.name}`, small));
  return seat.says ? [...groups, textBlock("badge", seat.says, text)] : groups;
}

function middle(scene: TableScene, sizes: Sizes, x: number, y: number): Piece[] {
  const { small, text, isNarrow } = sizes;
  if (scene.passing) {
    const { name: words, direction } = scene.passing;
    const heading = centeredAt(textBlock("heading", words, isNarrow ? text : text * 1.25), x, y);
    return [...heading, ...(direction ? arrows(direction, sizes, x, y) : [])];
  }
  const pile = (label: string, tiles: TableTile[], gap: number): LayoutBlock => {
    const lying = tiles.length > 0 ? row(tiles, label, small, gap) : tileBlock(null, label, small);
    return above([lying, textBlock("label", label, text)], 0);
  };
  const wall = scene.wall
    .toReversed()
    .map((tile) => ({ tile, faceDown: true, highlighted: false }));
  const piles = [pile("Wall", wall, -0.7), pile("Discards", scene.discards, TILE_GAP)];
  return centeredAt(isNarrow ? above(piles, 0) : beside(piles, small * 0.6), x, y);
}

/** One arrow for each player's pass, from the passer's seat to the receiver's. */
function arrows(direction: Direction, sizes: Sizes, x: number, y: number): Piece[] {
  const { text, small, isNarrow } = sizes;
  const size = Math.max(text * 1.6, small * 0.9);
  const rise = text * 0.9 + size / 2;
  if (direction === "across") {
    return [-1, 1].map((way) => ({ kind: "arrow", turn: 90 * way, size, x, y: y + way * rise }));
  }
  const run = isNarrow ? size * 1.1 : size * 2.4;
  const corners = [
    [1, 1],
    [1, -1],
    [-1, -1],
    [-1, 1],
  ] as const;
  return corners.map(([east, south], index) => ({
    kind: "arrow",
    turn: -45 - 90 * index + (direction === "left" ? 180 : 0),
    size,
    x: x + east * run,
    y: y + south * rise,
  }));
}
