import type { Card } from "@/engine/card/card";
import { playerInWords, theTiles } from "@/engine/coach/phrases";
import { judgedView } from "@/engine/coach/seat-analysis";
import { capitalized, oneOf } from "@/engine/game/wording";
import { readOpponent, type OpponentReading } from "@/engine/judgment/read-opponent";
import { tilesChoice } from "@/engine/teaching/exercises/choices";
import { makeExercise, RIGHT, wrong } from "@/engine/teaching/exercises/exercise";
import { LEARNER_SEAT, turnOf } from "@/engine/teaching/exercises/generators/trial-table";
import { familyOf } from "@/engine/teaching/exercises/tile-facts";
import { exposureTiles } from "@/engine/tiles/hand";
import { sortTiles } from "@/engine/tiles/sort";
import { TILE_INDEX, type Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import { copiesOf } from "@/engine/tiles/tile-set";
import type { SeatView } from "@/engine/view/seat-view";
import type { DrillMaker } from "../drill";
import { REAL_TILES } from "../hands";
import { OPPONENTS, pickExposures, rowsInSight, viewOfScene } from "../scene";

/** How many groups each dangerous player shows, and how many tiles are offered. */
const SCENES = {
  1: { groups: [2], offered: 3 },
  2: { groups: [2], offered: 4 },
  3: { groups: [2, 2], offered: 5 },
};
/** Any more, and nobody could be expected to hold them all in mind. */
const MOST_LINES_TO_READ = 3;

export const theSafeTile: DrillMaker = (card, level, random) => {
  const { groups, offered } = SCENES[level];
  const seats = random.shuffle(OPPONENTS).slice(0, groups.length);
  const shown = groups.map((count) => pickExposures(card, count, 2, random));
  const exposures = Object.fromEntries(seats.map((seat, place) => [seat, shown[place] ?? []]));
  const table = viewOfScene({ phase: turnOf(LEARNER_SEAT), rack: [], exposures }, random);
  if (!table || shown.some((each) => each.length === 0)) return null;
  const readings = seats.map((seat) => readOpponent(card, judgedView(table), seat));
  if (readings.some(({ lines }) => lines.length > (level === 1 ? 1 : MOST_LINES_TO_READ)))
    return null;

  const inSight = shown.flat().flatMap(exposureTiles);
  const tiles = random.shuffle(
    REAL_TILES.filter((tile) => countOf(inSight, tile) < copiesOf(tile)),
  );
  const isSafe = (tile: Tile): boolean =>
    readings.every((each) => linesWanting(each, tile).length === 0);
  // A player who held a joker's real tile would trade it and not throw it.
  const isTradable = (tile: Tile): boolean =>
    shown.flat().some((each) => each.tile === tile && each.jokers > 0);
  const throwable = tiles.filter((tile) => !isTradable(tile));
  const risky = throwable.filter((tile) => !isSafe(tile)).slice(0, offered - 1);
  // The odd tile out would be too easy a guess.
  const blendsIn = (tile: Tile): boolean => risky.some((each) => familyOf(each) === familyOf(tile));
  const safe = throwable.find((tile) => isSafe(tile) && (level === 1 || blendsIn(tile)));
  if (!safe || risky.length < 2) return null;

  const explanation = whySafe(table, readings, safe);
  return makeExercise({
    skill: "defense",
    situation: `It is late in the game, and you can no longer win.${level === 1 ? " These groups fit only this line." : " Look for these groups on the card."}`,
    line: level === 1 ? onlyLine(card, readings) : undefined,
    rows: rowsInSight(table),
    prompt: `Tap the tile that can't give ${seats.length > 1 ? "either of them" : "her"} Mah Jongg.`,
    input: "tiles",
    choices: sortTiles([safe, ...risky]).map((tile) =>
      tilesChoice(
        [tile],
        tile === safe
          ? RIGHT
          : wrong("fed-a-hand", `${whyRisky(table, readings, tile)} ${explanation}`),
      ),
    ),
    explanation,
  });
};

function linesWanting({ tiles }: OpponentReading, tile: Tile): readonly string[] {
  return tiles[TILE_INDEX[tile]]?.lines ?? [];
}

function onlyLine(card: Card, [reading]: OpponentReading[]): Card["lines"][number] | undefined {
  return card.lines.find(({ id }) => id === reading?.lines[0]?.line);
}

function whySafe(view: SeatView, readings: OpponentReading[], tile: Tile): string {
  const lines = new Set(readings.flatMap((reading) => reading.lines.map(({ line }) => line)));
  const isExposed = view.seats.some(({ exposures }) =>
    exposures.some((each) => each.tile === tile),
  );
  const why = `${capitalized(theTiles([tile]))} is safe: with those groups showing, it can't finish ${oneOf([...lines])}.`;
  return isExposed ? `${why} An exposed group can never grow.` : why;
}

function whyRisky(view: SeatView, readings: OpponentReading[], tile: Tile): string {
  const reading = readings.find((each) => linesWanting(each, tile).length > 0) as OpponentReading;
  const lines = oneOf([...linesWanting(reading, tile)]);
  return `${capitalized(theTiles([tile]))} could finish ${lines} for ${playerInWords(view, reading.seat)}.`;
}
