import type { Card } from "@/engine/card/card";
import { EAST } from "@/engine/game/rules";
import { stepsOf } from "@/engine/record/replay/steps";
import { playBotGame } from "@/engine/simulation/simulate";
import { HAND_SIZE } from "@/engine/tiles/hand";
import { sortTiles } from "@/engine/tiles/sort";
import type { Tile } from "@/engine/tiles/tile";
import { seatView, type SeatView } from "@/engine/view/seat-view";
import type { LineAdvice } from "./advice";
import { advise, explainMove } from "./advise";
import { GRADE_WORDS, isRight } from "./grading";

/** A turn with the coach's answer to every discard, so that a page needs no engine to show it. */
export interface SampleTurn {
  rack: Tile[];
  line: LineAdvice;
  verdicts: { tile: Tile; isRight: boolean; grade: string; reason: string }[];
}

/** Near enough for a newcomer to see the hand in the rack, with some tiles still to spare. */
const TILES_AWAY = 4;

/** The first such turn of East's in a fixed run of bot games. */
export function sampleTurn(card: Card): SampleTurn {
  for (let game = 0; ; game++) {
    const { position } = playBotGame(card, `sample turn ${game}`, "club");
    for (const { state } of stepsOf(card, position)) {
      const view = seatView(state, EAST);
      if (view.ask !== "turn" || view.rack.length !== HAND_SIZE) continue;
      const { lines, choices } = advise(card, view);
      if (lines[0]?.away === TILES_AWAY && choices[0]?.move.do === "discard") {
        return { rack: sortTiles(view.rack), line: lines[0], verdicts: verdictsOn(card, view) };
      }
    }
  }
}

function verdictsOn(card: Card, view: SeatView): SampleTurn["verdicts"] {
  return [...new Set(sortTiles(view.rack))].map((tile) => {
    const { grade, reason } = explainMove(card, view, { do: "discard", tile })!.choice;
    return { tile, isRight: isRight(grade), grade: GRADE_WORDS[grade], reason };
  });
}
