import { expect, test } from "vitest";
import { randomFrom } from "@/engine/random/random";
import { parseRecord } from "@/engine/record/parse-record";
import { stateAt } from "@/engine/record/position";
import { makeRecord } from "@/engine/record/record";
import { replayRecord } from "@/engine/record/replay-record";
import { botMove } from "@/engine/simulation/bot-move";
import { referenceCard as card } from "@/engine/testing/cards";
import { handTiles } from "@/engine/tiles/hand";
import { TILES } from "@/engine/tiles/tile";
import { repeat, without } from "@/engine/tiles/tile-list";
import { fullSet } from "@/engine/tiles/tile-set";
import { legalMoves } from "@/engine/view/legal-moves";
import { publicView, seatView } from "@/engine/view/seat-view";
import { applyMove, applyMoveInPlace, resultOf } from "./game";
import { listMoves, randomGame } from "./testing/random-game";

const games = Array.from({ length: 30 }, (_, seed) => randomGame(card, `whim ${seed}`));
const states = games.flatMap((game) => game.states);
const results = games.map((game) => resultOf(game.states.at(-1)));

function sample(random, count) {
  return [...random.shuffle(states).slice(0, count), ...games.map((game) => game.states.at(-1))];
}

test("the games reach every kind of move and ending", () => {
  const kinds = new Set(games.flatMap((game) => game.position.moves.map((move) => move.do)));
  expect([...kinds].sort().join(" ")).toBe(
    "call claim courtesy declare discard draw exchange pass resize skip vote",
  );
  expect(results.some((result) => result.winner === null)).toBe(true);
});

test("every tile is always in exactly one place", () => {
  const wholeSet = fullSet().sort().join();
  for (const { players, wall, discards } of states) {
    const thrown = discards.filter((each) => each.takenBy === undefined).map(({ tile }) => tile);
    expect([...players.flatMap(handTiles), ...wall, ...thrown].sort().join()).toBe(wholeSet);
    expect(players.every(({ rack, arrived }) => without(rack, arrived))).toBe(true);
  }
});

test("payments sum to zero", () => {
  for (const { payments } of results) expect(payments.reduce((a, b) => a + b)).toBe(0);
});

test("a state survives being stored as JSON", () => {
  for (const state of sample(randomFrom("json"), 200)) {
    expect(JSON.parse(JSON.stringify(state))).toStrictEqual(state);
  }
});

/** The same game as `viewer` knows it, with every secret changed. */
function withOtherSecrets(state, viewer, random) {
  const altered = structuredClone(state);
  const others = altered.players.filter((_, seat) => seat !== viewer);
  const hidden = random.shuffle([...altered.wall, ...others.flatMap(({ rack }) => rack)]);
  for (const player of others) {
    player.rack = hidden.splice(0, player.rack.length);
    player.arrived = player.rack.slice(0, random.below(3));
  }
  altered.wall = hidden;
  for (const [seat, answer] of altered.phase.answers?.entries() ?? []) {
    if (seat === viewer) continue;
    const other = answer && { ...answer, tiles: hidden.slice(0, 2), again: !answer.again };
    const toDiscard = random.pick([null, { do: "skip" }, { do: "claim" }]);
    altered.phase.answers[seat] = altered.phase.kind === "claim" ? toDiscard : other;
  }
  return altered;
}

test("changing hidden tiles and others' answers never changes a view or a bot's move", () => {
  const random = randomFrom("secrets");
  for (const state of sample(random, 800)) {
    const seat = random.below(4);
    const view = seatView(state, seat);
    const altered = seatView(withOtherSecrets(state, seat, random), seat);
    expect(altered).toEqual(view);
    if (view.ask) expect(botMove(card, altered, "club")).toEqual(botMove(card, view, "club"));
    expect(publicView(withOtherSecrets(state, null, random))).toEqual(publicView(state));
  }
});

function doubtfulMoves({ rack, discards, seats }, seat, random) {
  const called = seats[seat].exposures.at(-1)?.tile;
  const alike = (tile) => [...repeat(tile, random.below(5)), ...repeat("J", random.below(3))];
  const some = () => random.shuffle(rack).slice(0, random.below(5));
  return [
    ...["draw", "claim", "skip", "declare"].map((kind) => ({ do: kind })),
    ...["pass", "courtesy", "call", "resize"].map((kind) => ({ do: kind, tiles: some() })),
    { do: "vote", again: true },
    { do: "discard", tile: random.pick(TILES) },
    { do: "call", tiles: alike(discards.at(-1)?.tile ?? "F") },
    { do: "resize", tiles: alike(called ?? "F") },
    { do: "exchange", owner: random.below(4), exposure: random.below(2) },
  ];
}

function isListed(legal, move, random) {
  if (move.do === "pass" || move.do === "courtesy") {
    const { do: kind, min, max, tiles } = legal.pass ?? {};
    const count = move.tiles.length;
    return kind === move.do && count >= min && count <= max && without(tiles, move.tiles) !== null;
  }
  const key = (each) => JSON.stringify({ ...each, tiles: each.tiles?.toSorted() });
  return listMoves(legal, random).map(key).includes(key(move));
}

test("legal moves are accepted; any other is refused and leaves the state untouched", () => {
  const random = randomFrom("doubts");
  for (const state of sample(random, 400)) {
    const before = JSON.stringify(state);
    const scratch = structuredClone(state);
    for (const seat of [0, 1, 2, 3]) {
      const view = seatView(state, seat);
      const legal = legalMoves(card, view);
      for (const move of [...listMoves(legal, random), ...doubtfulMoves(view, seat, random)]) {
        if (isListed(legal, move, random)) {
          expect(applyMove(card, state, { seat, ...move }).error).toBeUndefined();
        } else if (applyMoveInPlace(card, scratch, seat, move) === null) {
          // Remaking an exposure just as it is does no harm, so it is allowed but not offered.
          expect(move.do).toBe("resize");
          expect(scratch.players[seat].exposures).toEqual(state.players[seat].exposures);
          Object.assign(scratch, structuredClone(state));
        }
      }
    }
    expect(JSON.stringify(scratch)).toBe(before);
    expect(JSON.stringify(state)).toBe(before);
  }
});

test("a live game's record replays to the same hands and result", () => {
  const hands = ({ players }) => players.map((each) => [each.rack.toSorted(), each.exposures]);
  for (const { position, states } of games) {
    const end = states.at(-1);
    expect(stateAt(card, position).value).toEqual(end);

    const record = parseRecord(JSON.stringify(makeRecord(position, end))).value;
    const replay = replayRecord(record, () => ({ ok: true, value: card })).value;
    expect(resultOf(replay.state)).toEqual(resultOf(end));
    expect(hands(replay.state)).toEqual(hands(end));
    expect(stateAt(card, replay.position).value).toEqual(replay.state);
  }
});
