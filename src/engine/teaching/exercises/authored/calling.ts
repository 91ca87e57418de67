import type { Line } from "@/engine/card/card";
import { isWin } from "@/engine/game/endings/winning";
import type { SeatMove } from "@/engine/game/move";
import { EAST, seatName, seatsOf, STANDARD_RULES, type Seat } from "@/engine/game/rules";
import { exposureTiles, type Exposure } from "@/engine/tiles/hand";
import { tileName } from "@/engine/tiles/names";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { tilesChoice, wordsChoice } from "../choices";
import { makeExercise, RIGHT, wrong, type Exercise, type Fault, type Mark } from "../exercise";
import {
  callRefusal,
  LEARNER_SEAT,
  refusalOf,
  trialTable,
  tryMoves,
  turnOf,
} from "../generators/trial-table";
import { cardOf, nearestTo } from "../one-line";
import { exposureFault } from "../puzzles/exposure-fault";
import { aTile } from "../tile-facts";
import { trayExercise } from "./building";

export function callOrLetGo(line: Line, rack: Tile[], discard: Tile): Exercise {
  const name = tileName(discard);
  const fault = callFault(line, rack, discard);
  const isDead = fault?.mistake === "call-joker";
  const wins = !isDead && isWin(cardOf(line), { rack: [...rack, discard], exposures: [] });
  const { away } = nearestTo(line, [...rack, discard]);

  const explanation = wins
    ? `The ${name} is the last tile that you need. The winning tile can be called for any place in any line.`
    : (fault?.explanation ??
      `The ${name} finishes a group of three or more, so you may call it and show that group.`);
  const missed = wrong("missed-call", explanation);
  const refused = fault && wrong(fault.mistake, explanation);
  const short = `Even with the ${name}, you would be ${away} short of Mah Jongg. ${explanation}`;
  const falseWin = isDead && refused ? refused : wrong("false-mah-jongg", short);
  return makeExercise({
    skill: isDead ? "dead-jokers" : "what-to-call",
    situation: `You are playing this line, and another player throws ${aTile(discard)}.`,
    line,
    rows: [
      { label: "Your rack", groups: [rack] },
      { label: "Just thrown", groups: [[discard]] },
    ],
    prompt: `Can you call the ${name}?`,
    input: "options",
    choices: [
      wordsChoice("Yes, for Mah Jongg", wins ? RIGHT : falseWin),
      wordsChoice("Yes, to show a group", wins ? missed : (refused ?? RIGHT)),
      wordsChoice("No, I must let it go", wins || !fault ? missed : RIGHT),
    ],
    explanation,
  });
}

/**
 * Null if any call is allowed. Otherwise why not the likeliest: the one with the real copies held.
 */
function callFault(line: Line, rack: Tile[], discard: Tile): Fault | null {
  const refusal = callRefusal(cardOf(line), { rack, exposures: [] }, discard);
  if (refusal?.code === "call-joker") return { mistake: refusal.code, explanation: refusal.reason };
  const copies = rack.filter((tile) => tile === discard);
  const usable = [...copies, ...rack.filter((tile) => tile === JOKER)];
  const canCall = usable.some(
    (_, last) => !exposureFault(line, rack, discard, usable.slice(0, last + 1)),
  );
  return canCall ? null : exposureFault(line, rack, discard, copies);
}

export function exposeExercise(line: Line, rack: Tile[], called: Tile): Exercise {
  return trayExercise({ kind: "exposure", line, called }, rack, {
    skill: "exposure-size",
    situation: `You are playing this line, and you call ${aTile(called)}.`,
    line,
    rows: [{ label: "You called", groups: [[called]] }],
    prompt: "Tap the tiles from your rack that you show with it.",
    explanation: "That is the whole group, just as the line prints it. Now you discard.",
  });
}

export function exchangeJoker(exposures: Exposure[], rack: Tile[]): Exercise {
  const table = trialTable(turnOf(LEARNER_SEAT), {
    [EAST]: { exposures },
    [LEARNER_SEAT]: { rack },
  });
  const markOf = (tile: Tile): Mark => {
    const exposure = exposures.findIndex((each) => each.tile === tile);
    if (exposure < 0) {
      return wrong(
        "exchange-without-tile",
        `No joker here is standing in for ${aTile(tile)}. You must give the very tile that it stands for.`,
      );
    }
    const move: SeatMove = { seat: LEARNER_SEAT, do: "exchange", owner: EAST, exposure };
    const refusal = refusalOf(cardOf(), table, move);
    return refusal ? wrong(refusal.code, refusal.reason) : RIGHT;
  };
  return makeExercise({
    skill: "joker-exchange",
    situation: "It is your turn, and you have drawn your tile.",
    rows: [{ label: "Showing on East's rack", groups: exposures.map(exposureTiles) }],
    prompt: "Tap a tile of yours that you can trade for a joker.",
    input: "tiles",
    choices: rack.map((tile) => tilesChoice([tile], markOf(tile))),
    explanation:
      "Your real tile takes the joker's place, and the joker is yours. Then you discard.",
  });
}

/** Who goes next after a discard that these seats, if any, call at once for a pung. */
export function whoGoesNext(line: Line, from: Seat, discard: Tile, callers: Seat[]): Exercise {
  const tiles = [discard, JOKER] satisfies Tile[];
  const seats = seatsOf(STANDARD_RULES);
  const hands = Object.fromEntries(
    seats.map((seat) => [seat, { rack: [...tiles, JOKER] as Tile[] }]),
  );
  const answers = seats
    .filter((seat) => seat !== from)
    .map((seat): SeatMove =>
      callers.includes(seat) ? { seat, do: "call", tiles } : { seat, do: "skip" },
    );
  const outcome = tryMoves(cardOf(line), trialTable(turnOf(from), hands), [
    { seat: from, do: "discard", tile: discard },
    ...answers,
  ]);
  const next = outcome.ok && "seat" in outcome.value.phase ? outcome.value.phase.seat : null;

  const isCalled = callers.length > 0;
  const story = isCalled
    ? `${callers.map(seatName).join(" and ")} would like to call it for a pung.`
    : "Nobody calls it.";
  const explanation = isCalled
    ? "The tile goes to the caller whose turn comes sooner after the thrower, and it becomes her turn."
    : `The tile stays on the table, and the player on ${seatName(from)}'s right draws next.`;
  const missed = wrong(isCalled ? "wrong-priority" : "wrong-player", explanation);
  return makeExercise({
    skill: "call-timing",
    situation: `Turns go East, South, West, North. ${seatName(from)} throws this tile. ${story}`,
    rows: [{ label: `${seatName(from)}'s discard`, groups: [[discard]] }],
    prompt: isCalled ? "Who gets the tile?" : "Whose turn is it now?",
    input: "options",
    choices: seats.map((seat) => wordsChoice(seatName(seat), seat === next ? RIGHT : missed)),
    explanation,
  });
}
