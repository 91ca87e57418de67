import type { Line } from "@/engine/card/card";
import { TILES_IN_A_PASS } from "@/engine/game/charleston/charleston-order";
import { tileCount } from "@/engine/game/wording";
import { HAND_SIZE } from "@/engine/tiles/hand";
import { tileName } from "@/engine/tiles/names";
import { FLOWER, JOKER, type Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import { tilesChoice } from "../choices";
import { makeExercise, needed, RIGHT, wrong, type Exercise, type Mark } from "../exercise";
import { nearestTo } from "../one-line";
import { shownLine } from "../question";
import { emptyRow, trayExercise } from "./building";
import { passRefusal } from "./passing";

/** A line no more than this many tiles behind the nearest is as reasonable a choice. */
const AS_GOOD = 1;

export function sortRack(rack: readonly Tile[]): Exercise {
  return trayExercise({ kind: "sorting" }, rack, {
    skill: "tile-names",
    situation:
      "Keep each suit together, in number order. Give the flowers, jokers, winds and dragons their own spots.",
    prompt: "Tap the tiles one at a time to put them on your rack.",
    rows: [emptyRow("Your rack", rack.length)],
    count: rack.length,
    explanation: "Like sits with like, so you can see at a glance what you have.",
  });
}

export function findMultiples(rack: readonly Tile[]): Exercise {
  const markOf = (tile: Tile): Mark => {
    const name = tileName(tile);
    if (tile === JOKER) {
      return wrong("wrong-tile", "Jokers are helpers. Leave them aside, and count the real tiles.");
    }
    return countOf(rack, tile) > 1
      ? needed("missed-one", `Look again at your ${name}s, and tap every one of them.`)
      : wrong("wrong-tile", `You have only one ${name}. Both number and suit must match.`);
  };
  return makeExercise({
    skill: "choosing-a-line",
    prompt: "Tap every tile that has a twin on your rack.",
    input: "tiles",
    several: true,
    choices: rack.map((tile) => tilesChoice([tile], markOf(tile))),
    explanation: "These are your multiples. Look for a line that uses as many of them as it can.",
  });
}

export function chooseLine(rack: readonly Tile[], lines: readonly Line[]): Exercise {
  const least = Math.min(...lines.map((line) => nearestTo(line, rack).away));
  const best = `${HAND_SIZE - least} of your tiles`;
  const markOf = (line: Line): Mark => {
    const { away } = nearestTo(line, rack);
    if (away <= least + AS_GOOD) return RIGHT;
    return wrong(
      "distant-line",
      `That line uses only ${HAND_SIZE - away} of your tiles, counting jokers. Another uses ${best}, so it is much nearer.`,
    );
  };
  return makeExercise({
    skill: "choosing-a-line",
    prompt: "Which line would you head for?",
    rows: [{ label: "Your rack", groups: [[...rack]] }],
    input: "options",
    choices: lines.map((line) => ({
      words: null,
      tiles: [],
      line: shownLine(line),
      mark: markOf(line),
    })),
    explanation: `The nearest line here uses ${best}, so it is ${tileCount(least)} away. A line one tile behind it is a good choice too.`,
  });
}

/** With no line chosen yet, any lone tile may go. With one, any tile that it has no use for. */
export function passThreeExercise(rack: readonly Tile[], line?: Line): Exercise {
  const markOf = (tile: Tile, place: number): Mark => {
    const refusal = passRefusal(1, [tile, tile, tile]);
    if (refusal) return wrong(refusal.code, refusal.reason);
    return line ? spareMark(line, rack, place) : loneMark(rack, tile);
  };
  return makeExercise({
    skill: "what-to-pass",
    situation: line ? "You are heading for this line." : "You haven't settled on a line yet.",
    prompt: "Choose three tiles to pass.",
    line,
    input: "tiles",
    several: true,
    count: TILES_IN_A_PASS,
    choices: rack.map((tile, place) => tilesChoice([tile], markOf(tile, place))),
    explanation: line
      ? "You kept every tile that counts toward your line."
      : "You kept your jokers, flowers and matching tiles. Any of the checked tiles could go.",
  });
}

export function chooseDiscardExercise(rack: readonly Tile[], line: Line): Exercise {
  return makeExercise({
    skill: "choosing-a-line",
    situation: "You are heading for this line, and it is your turn to throw a tile.",
    prompt: "Tap a tile that you can do without.",
    line,
    input: "tiles",
    choices: rack.map((tile, place) => tilesChoice([tile], spareMark(line, rack, place))),
    explanation: "Your line has no use for that tile. You throw it, and are back to 13.",
  });
}

function loneMark(rack: readonly Tile[], tile: Tile): Mark {
  const spare = "You have lone tiles that you can spare more easily.";
  if (tile === FLOWER) {
    return wrong("gave-up-keeper", `You may pass a flower, but many lines need them. ${spare}`);
  }
  if (countOf(rack, tile) === 1) return RIGHT;
  return wrong("gave-up-keeper", `Your ${tileName(tile)}s are the start of a group. ${spare}`);
}

function spareMark(line: Line, rack: readonly Tile[], place: number): Mark {
  const tile = rack[place] as Tile;
  if (tile === JOKER) {
    return wrong("gave-up-keeper", "Keep your joker. It can fill in for a tile that you lack.");
  }
  if (nearestTo(line, rack.toSpliced(place, 1)).away === nearestTo(line, rack).away) return RIGHT;
  return wrong(
    "gave-up-keeper",
    `The ${tileName(tile)} counts toward your line. Without it you would be one tile further from Mah Jongg.`,
  );
}
