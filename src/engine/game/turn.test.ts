import { describe, expect, test } from "vitest";
import { applyMove, resultOf } from "./game";
import { midGame, move, play, refusalOf, testCard as card } from "./testing/positions";

const table = midGame({
  racks: { 0: "N J 5B 5B 1C", 1: "5B 7B" },
  exposures: { 0: ["1C 1C J J"], 2: ["5B J J", "6B 6B 6B", "7B 7B J"] },
  wall: "9D",
});
const onOffer = play(card, table, "0 discard N");
const toDraw = play(card, onOffer, "rest skip");
const drawn = play(card, toDraw, "1 draw");

test("when nobody takes a discard, the player on the right draws the next tile", () => {
  expect(toDraw.phase).toEqual({ kind: "draw", seat: 1 });
  expect(drawn.players[1].arrived).toEqual(["9D"]);
  expect(drawn.players[1].rack).toHaveLength(14);
  expect(drawn.wall).toEqual(table.wall.slice(1));
});

test("a move reports its own events, and a draw does not name the tile", () => {
  const { events } = applyMove(card, toDraw, move("1 draw")).value;
  expect(events).toEqual([{ kind: "drew", seat: 1, number: 2 }]);
});

test("a thrown joker is offered to nobody", () => {
  expect(play(card, table, "0 discard J").phase).toEqual({ kind: "draw", seat: 1 });
});

test("jokers can be taken from any exposure, the player's own too, any number of times", () => {
  const state = play(card, table, "0 exchange 2 0", "0 exchange 2 0", "0 exchange 0 0");
  expect(state.players[2].exposures[0]).toEqual({ tile: "5B", size: 3, jokers: 0 });
  expect(state.players[0].exposures).toEqual([{ tile: "1C", size: 4, jokers: 1 }]);
  expect(state.players[0].rack.filter((tile) => tile === "J")).toHaveLength(4);
  expect(state.prompt).toBe(table.prompt + 3);
});

describe("with the wall empty", () => {
  const last = midGame({ racks: { 0: "5B J", 2: "5B 5B N" }, wallSize: 0 });
  const WALL_GAME = { winner: null, payments: [0, 0, 0, 0] };

  test("a discard that nobody takes is a wall game, and nobody pays", () => {
    expect(resultOf(play(card, last, "0 discard 5B", "rest skip"))).toEqual(WALL_GAME);
  });

  test("a thrown joker ends the game at once", () => {
    expect(resultOf(play(card, last, "0 discard J"))).toEqual(WALL_GAME);
  });

  test("the last discard can still be called for an exposure", () => {
    const called = play(card, last, "0 discard 5B", "2 call 5B 5B", "rest skip");
    expect(resultOf(called)).toBeNull();
    expect(resultOf(play(card, called, "2 discard N", "rest skip"))).toEqual(WALL_GAME);
  });

  test("refuses with game-over afterward", () => {
    expect(refusalOf(card, play(card, last, "0 discard J"), "1 draw").code).toBe("game-over");
  });
});

test.each([
  ["not-your-turn", table, "1 discard 5B", "East's turn"],
  ["not-your-turn", toDraw, "2 draw", "South's turn"],
  ["discard-on-offer", onOffer, "1 draw", "North is still on offer"],
  ["tiles-not-held", table, "0 discard F", "no Flower"],
  ["charleston-over", table, "0 courtesy", "Charleston is over"],
  ["draw-first", toDraw, "1 discard 5B", "draw one"],
  ["draw-first", toDraw, "1 declare", "draw one"],
  ["draw-twice", drawn, "1 draw", "You have drawn"],
  ["exchange-before-draw", toDraw, "1 exchange 2 0", "Draw your tile first"],
  ["exchange-out-of-turn", table, "1 exchange 2 0", "your own turn"],
  ["exchange-no-exposure", table, "0 exchange 3 0", "no exposure"],
  ["exchange-no-exposure", table, "0 exchange 9 0", "no exposure"],
  ["exchange-no-joker", table, "0 exchange 2 1", "6 Bams has no joker"],
  ["exchange-without-tile", table, "0 exchange 2 2", "no 7 Bam"],
])("refuses with %s (case %#)", (code, state, text, words) => {
  expect(refusalOf(card, state, text)).toEqual({ code, reason: expect.stringContaining(words) });
});
