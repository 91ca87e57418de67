import { isSet } from "@/engine/card/card";
import { tilesDealtTo } from "@/engine/game/deal";
import type { SeatMove } from "@/engine/game/move";
import { EAST, seatName, seatsOf, STANDARD_RULES, type Seat } from "@/engine/game/rules";
import type { Phase } from "@/engine/game/state";
import { HAND_SIZE } from "@/engine/tiles/hand";
import { FLOWER, JOKER } from "@/engine/tiles/tile";
import { repeat } from "@/engine/tiles/tile-list";
import { wordsChoice } from "../choices";
import { makeExercise, RIGHT, wrong, type Mark } from "../exercise";
import { aTile } from "../tile-facts";
import { handOf, isOpen, lastTile, pickSample, rowShortOf, type Generator } from "./line-sample";
import { LEARNER_SEAT, refusalOf, trialTable, tryMoves, turnOf } from "./trial-table";

const COUNT_RULE =
  "You have 13 tiles between turns, counting any on top of your rack, and 14 just before you discard.";
const PRIORITY_RULE =
  "A call for Mah Jongg beats any other call. Between calls of the same kind, the tile goes to the player whose turn comes sooner.";

export const whatComesNext: Generator = (card, random) => {
  const sample = pickSample(card, random, isOpen);
  if (!sample) return null;
  const group = random.pick(sample.groups.filter(isSet));
  const called = aTile(lastTile(group));
  const rows = [{ label: "On top of your rack", groups: [[...group.tiles]] }];
  const { situation, phase } = random.pick<{ situation: string; phase: Phase }>([
    {
      situation: `You have just called ${called} and shown this group.`,
      phase: turnOf(LEARNER_SEAT, "call"),
    },
    {
      situation: `You called ${called} a few turns ago. Now your turn has come around again.`,
      phase: { kind: "draw", seat: LEARNER_SEAT },
    },
  ]);
  const table = trialTable(phase, { [LEARNER_SEAT]: { rack: [FLOWER] } });
  const draw: SeatMove = { seat: LEARNER_SEAT, do: "draw" };
  const discard: SeatMove = { seat: LEARNER_SEAT, do: "discard", tile: FLOWER };
  const markOf = (...moves: SeatMove[]): Mark => {
    const outcome = tryMoves(card, table, moves);
    if (!outcome.ok) return wrong(outcome.error.code, outcome.error.reason);
    const turnIsOver = outcome.value.phase.kind === "claim";
    return turnIsOver
      ? RIGHT
      : wrong("wrong-count", `Every turn ends with a discard. ${COUNT_RULE}`);
  };
  return makeExercise({
    skill: "tile-count",
    situation,
    rows,
    prompt: "What do you do now?",
    input: "options",
    choices: random.shuffle([
      wordsChoice("Draw a tile, then discard one", markOf(draw, discard)),
      wordsChoice("Discard a tile without drawing", markOf(discard)),
      wordsChoice("Draw a tile and discard nothing", markOf(draw)),
      wordsChoice("Nothing. The next player goes", markOf()),
    ]),
    explanation: `Each turn you take one tile, by drawing or by calling, and then discard one. ${COUNT_RULE}`,
  });
};

export const howManyHidden: Generator = (card, random) => {
  const sample = pickSample(card, random, isOpen);
  if (!sample) return null;
  const shown = random.shuffle(sample.groups.filter(isSet)).slice(0, random.pick([1, 2]));
  const groups = shown.map(({ tiles }) => [...tiles]);
  const showing = groups.flat().length;
  const hidden = tilesDealtTo(LEARNER_SEAT) - showing;
  const explanation = `${COUNT_RULE} With ${showing} showing, ${hidden} are hidden.`;
  const counts = [
    hidden - random.pick([1, 2]),
    hidden,
    HAND_SIZE - showing,
    tilesDealtTo(LEARNER_SEAT),
  ];
  return makeExercise({
    skill: "tile-count",
    situation: "You have discarded, and are waiting for your next turn.",
    rows: [{ label: "On top of your rack", groups }],
    prompt: "How many hidden tiles should you have besides these?",
    input: "options",
    choices: random
      .shuffle(counts)
      .map((count) =>
        wordsChoice(String(count), count === hidden ? RIGHT : wrong("wrong-count", explanation)),
      ),
    explanation,
  });
};

export const whoGetsIt: Generator = (card, random) => {
  const sample = pickSample(card, random, isOpen);
  if (!sample) return null;
  const group = random.pick(sample.groups.filter(isSet));
  const tile = lastTile(group);
  const [thrower, first, second, bystander] = random.shuffle(seatsOf(STANDARD_RULES)) as [
    Seat,
    Seat,
    Seat,
    Seat,
  ];
  const hand = handOf(rowShortOf(sample, [group]));
  const calls = [first, second].map((seat): SeatMove =>
    random.below(3) === 0
      ? { seat, do: "claim" }
      : { seat, do: "call", tiles: group.tiles.slice(1) },
  );
  const table = trialTable(turnOf(thrower), {
    [thrower]: { rack: [tile] },
    [first]: hand,
    [second]: hand,
  });
  const outcome = tryMoves(sample.card, table, [
    { seat: thrower, do: "discard", tile },
    ...calls,
    { seat: bystander, do: "skip" },
  ]);
  if (!outcome.ok) return null;

  const taker = outcome.value.discards.at(-1)?.takenBy;
  const [early, late] = calls.map(
    (call) =>
      `${seatName(call.seat)} calls it ${call.do === "claim" ? "for Mah Jongg" : "to show a group"}`,
  );
  const missed = wrong("wrong-priority", PRIORITY_RULE);
  return makeExercise({
    skill: "call-timing",
    situation: `Turns go East, South, West, North. ${seatName(thrower)} throws this tile. ${early}, and at the same moment ${late}.`,
    rows: [{ label: `${seatName(thrower)}'s discard`, groups: [[tile]] }],
    prompt: "Who gets the tile?",
    input: "options",
    choices: random.shuffle([
      ...[first, second].map((seat) =>
        wordsChoice(seatName(seat), seat === taker ? RIGHT : missed),
      ),
      wordsChoice("Whoever rolls higher on the dice", missed),
      wordsChoice("Nobody. It stays on the table", missed),
    ]),
    explanation: PRIORITY_RULE,
  });
};

export const whenToCall: Generator = (card, random) => {
  const sample = pickSample(card, random, isOpen);
  if (!sample) return null;
  const group = random.pick(sample.groups.filter(isSet));
  const tile = lastTile(group);
  const next = LEARNER_SEAT + 1;
  const last = next + 1;
  const tiles = repeat(tile, group.tiles.length - 1);
  const table = trialTable(turnOf(last), {
    [last]: { rack: [tile] },
    [EAST]: { rack: [JOKER] },
    [LEARNER_SEAT]: { rack: [...tiles, JOKER] },
  });
  const thrown: SeatMove[] = [{ seat: last, do: "discard", tile }];
  const racked: SeatMove[] = [
    ...thrown,
    ...[EAST, LEARNER_SEAT, next].map((seat): SeatMove => ({ seat, do: "skip" })),
    { seat: EAST, do: "draw" },
  ];
  const replaced: SeatMove[] = [...racked, { seat: EAST, do: "discard", tile: JOKER }];
  const explanation =
    "Only the newest discard can be called, and your chance ends when the next player puts her new tile in her rack.";
  const markOf = (moves: SeatMove[]): Mark =>
    refusalOf(sample.card, table, ...moves, { seat: LEARNER_SEAT, do: "call", tiles })
      ? wrong("call-too-late", explanation)
      : RIGHT;
  return makeExercise({
    skill: "call-timing",
    situation: `Another player throws ${aTile(tile)}, which would finish a group of yours.`,
    rows: [
      { label: "Among your tiles", groups: [tiles] },
      { label: "Just thrown", groups: [[tile]] },
    ],
    prompt: "When could you call it?",
    input: "options",
    several: true,
    choices: random.shuffle([
      wordsChoice("As soon as it is thrown", markOf(thrown)),
      wordsChoice("After the next player has put a new tile in her rack", markOf(racked)),
      wordsChoice("After the next player has discarded", markOf(replaced)),
    ]),
    explanation,
  });
};
