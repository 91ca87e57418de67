import { labelSize, type Picture, type Piece, type Stage } from "../picture";
import {
  above,
  beside,
  centeredAt,
  evenLines,
  largestFit,
  space,
  textBlock,
  tileBlock,
  type LayoutBlock,
  type Fit,
} from "./blocks";
import type { LineGroup, LineScene } from "./line";

// In sizes of type.
const COMFORTABLE_TILE = 1.8;
const LARGEST_TILE = 4;

// In tile widths.
const TILE_GAP = 0.05;
const GROUP_GAP = 0.32;

// In sizes of print.
const PAPER_HEIGHT = 2;
const VALUE_WIDTH = 2.7;

/** Groups that are not being talked about are dimmed only a little, since they still count. */
const IN_SHADE = 0.4;

/** Room is kept for labels and notes even in a beat that has none, so that the line holds still. */
const NOTE_LINES = 2;

/** Keeps the line on one strip of paper, unless two strips would be much easier to see. */
export function layOutLine(scene: LineScene, stage: Stage): Picture {
  const text = labelSize(stage);
  const fitOn = (strips: number): Fit =>
    largestFit(stage, LARGEST_TILE * text, (tile) => arrange(scene, strips, tile, text));
  const [one, two] = [fitOn(1), fitOn(2)];
  const { block } = one.tile >= Math.min(COMFORTABLE_TILE * stage.textSize, two.tile) ? one : two;
  return centeredAt(block, stage.width / 2, stage.height / 2);
}

function arrange(scene: LineScene, strips: number, tile: number, text: number): LayoutBlock {
  const lines = evenLines(scene.groups, Math.ceil(scene.groups.length / strips));
  const print = Math.max(text, tile * 0.7);
  const blocks = lines.map((groups, index) => {
    const columns = groups.map((group) => groupColumn(group, tile, print, text));
    const height = columns[0]?.height ?? 0;
    if (index === lines.length - 1) columns.push(valueColumn(scene, print, height));
    return onPaper(beside(columns, GROUP_GAP * tile), print);
  });
  const notes = Array.from({ length: NOTE_LINES }, (_, index) => {
    const block = textBlock("badge", scene.notes[index] ?? "", text);
    return scene.notes[index] ? block : space(0, block.height);
  });
  return above([...blocks, above(notes, text * 0.1)], 0);
}

function groupColumn(group: LineGroup, tile: number, print: number, text: number): LayoutBlock {
  const { symbols, color, highlighted, dimmed, label } = group;
  const height = print * PAPER_HEIGHT;
  const printed: LayoutBlock = {
    width: 0,
    height,
    at: (x, top) => [{ kind: "print", text: symbols, color, size: print, x, y: top + height / 2 }],
  };
  const look = { highlighted: Number(highlighted), dimmed: dimmed ? IN_SHADE : 0 };
  const tiles = group.tiles.map((each) => tileBlock(each, symbols, tile, look));
  const words = textBlock("label", label ?? "", text);
  const under = label ? { ...words, width: 0 } : space(0, words.height);
  return above([printed, space(0, tile * 0.25), beside(tiles, TILE_GAP * tile), under], 0);
}

function valueColumn(
  { value, valueHighlighted }: LineScene,
  print: number,
  height: number,
): LayoutBlock {
  return {
    width: print * VALUE_WIDTH,
    height,
    at: (x, top) => {
      const y = top + (print * PAPER_HEIGHT) / 2;
      const printed: Piece = { kind: "print", text: value, color: null, size: print, x, y };
      const arrow: Piece = { kind: "arrow", turn: -90, size: print * 1.6, x, y: y + print * 2.1 };
      return valueHighlighted ? [printed, arrow] : [printed];
    },
  };
}

function onPaper(row: LayoutBlock, print: number): LayoutBlock {
  const size = print * PAPER_HEIGHT;
  const width = row.width + print * 0.6;
  return {
    width,
    height: row.height,
    at: (x, top) => [
      { kind: "paper", width: width / size, size, x, y: top + size / 2 },
      ...row.at(x, top),
    ],
  };
}
