import { describe, expect, test } from "vitest";
import { forcedMove } from "@/engine/view/forced-move";
import { legalMoves } from "@/engine/view/legal-moves";
import { seatView } from "@/engine/view/seat-view";
import { skillShownBy } from "../evidence";
import { resultOf } from "../game";
import { seatsAsked } from "../table";
import { midGame, play, refusalOf, testCard as card } from "../testing/positions";

const rules = { realTable: true };
const WAITING_ON_3B = "F F 1B 1B 1B 1B 2B 2B 2B 2B J J J";

const deadSeats = ({ players }) => players.flatMap(({ dead }, seat) => (dead ? [seat] : []));

test("an accepted call proves nothing about the caller", () => {
  expect(skillShownBy({ do: "call", tiles: ["N", "N"] }, midGame({ rules }).rules)).toBeNull();
});

describe("a challenge", () => {
  const state = midGame({
    rules,
    racks: { 0: "9D", 1: "9D J N", 2: "5C", 3: WAITING_ON_3B },
    exposures: { 1: ["5C 5C J"] },
    wall: "S 3B",
  });
  const miscalled = play(card, state, "0 discard 9D", "1 call 9D J", "rest skip");
  const caught = play(card, miscalled, "1 discard N", "0 challenge 1");

  test("waits until a wrong exposure can no longer be put right", () => {
    expect(miscalled.players[1].exposures).toHaveLength(2);
    expect(refusalOf(card, miscalled, "0 challenge 1").code).toBe("challenge-too-soon");
    expect(legalMoves(card, seatView(miscalled, 0)).challenges).toEqual([2, 3]);
  });

  test("gives its reason, and puts only the fatal exposure back on the rack", () => {
    expect(caught.recent.at(-2)).toMatchObject({
      upheld: true,
      reason: "No line on the card has a pung of 5 Craks and a pung of 9 Dots.",
    });
    expect(caught.players[1]).toMatchObject({ dead: true, exposures: [{ tile: "5C" }] });
    expect(caught.players[1].rack).toHaveLength(10);
  });

  test("leaves a dead player who is not asked, gives up an exposed joker, and still pays", () => {
    const thrown = play(card, caught, "rest skip", "2 draw", "2 exchange 1 0", "2 discard S");
    expect(seatsAsked(thrown)).toEqual([0, 3]);
    expect(refusalOf(card, thrown, "1 challenge 2").code).toBe("hand-is-dead");
    const won = play(card, thrown, "rest skip", "3 draw", "3 declare", "3 show");
    expect(resultOf(won).payments).toEqual([-50, -50, -50, 150]);
  });

  test("is never of one's own hand, and belongs to real-table mode", () => {
    expect(refusalOf(card, state, "1 challenge 1").code).toBe("challenge-self");
    expect(refusalOf(card, midGame(), "0 challenge 1").code).toBe("not-in-this-game");
  });

  test("cannot use hidden tiles, and costs 50 when it is wrong", () => {
    const racks = { 0: "8C 8C 8C 8C 3B", 3: WAITING_ON_3B };
    const hidden = midGame({ rules, racks, exposures: { 1: ["5C 5C J"] } });
    const ended = play(
      card,
      hidden,
      "0 challenge 1",
      "0 discard 3B",
      "3 claim",
      "rest skip",
      "3 show",
    );
    expect(resultOf(ended).payments).toEqual([-50 - 50, -25 + 50, -25, 100]);
  });

  test("cannot count the discard that is still on offer", () => {
    const third = midGame({
      rules,
      racks: { 0: "8C" },
      exposures: { 1: ["5C 5C J"] },
      discards: "8C 8C",
    });
    const thrown = play(card, third, "0 discard 8C");
    expect(deadSeats(play(card, thrown, "2 challenge 1"))).toEqual([]);
    const gone = play(card, thrown, "rest skip", "2 challenge 1");
    expect([deadSeats(gone), gone.phase]).toEqual([[1], { kind: "draw", seat: 2 }]);
  });

  test("may cost the challenger the hand. Two play on, and with three dead the game is replayed", () => {
    const strict = midGame({ rules: { ...rules, wrongChallenge: "dead" } });
    const twoLeft = play(card, strict, "1 challenge 3", "0 challenge 3");
    expect([deadSeats(twoLeft), twoLeft.phase]).toEqual([[0, 1], { kind: "draw", seat: 2 }]);
    expect(resultOf(play(card, twoLeft, "2 challenge 3"))).toEqual({
      winner: null,
      cause: "dead-hands",
      payments: [0, 0, 0, 0],
    });
  });
});

describe("a false Mah Jongg", () => {
  const declared = play(card, midGame({ rules }), "0 declare");
  const state = midGame({ rules, racks: { 0: "3B", 1: "3B 3B 3B", 2: "N", 3: WAITING_ON_3B } });
  const claimedBy = (...seats) =>
    play(card, state, "0 discard 3B", ...seats.map((seat) => `${seat} claim`), "rest skip");

  test("is taken back free while nobody has shown tiles", () => {
    const { phase, players } = play(card, declared, "0 take-back");
    expect([phase.kind, phase.seat, deadSeats({ players })]).toEqual(["turn", 0, []]);
    const tooLate = play(card, declared, "2 throw-in");
    expect(refusalOf(card, tooLate, "0 take-back").code).toBe("take-back-too-late");
    expect([forcedMove(card, declared), forcedMove(card, tooLate)]).toEqual([
      null,
      { seat: 0, do: "show" },
    ]);
  });

  test("once shown kills the hand, and those thrown in for it", () => {
    const shown = play(card, declared, "1 throw-in", "0 show");
    expect([deadSeats(shown), shown.phase]).toEqual([[0, 1], { kind: "draw", seat: 2 }]);
  });

  test("pays the one hand left intact twice the value claimed", () => {
    const show = { seat: 0, do: "show", line: "Open #3" };
    const ended = play(card, declared, "1 throw-in", "3 throw-in", show);
    expect(resultOf(ended)).toMatchObject({ cause: "false-mah-jongg", payments: [-80, 0, 80, 0] });
    expect(refusalOf(card, declared, { ...show, line: "Open #9" }).code).toBe("no-such-line");
  });

  test("on a discard may become a valid exposure instead", () => {
    const shown = play(card, claimedBy(1), "1 show");
    expect(refusalOf(card, shown, "1 call 3B 3B").code).toBe("call-wrong-size");
    const saved = play(card, shown, "1 call 3B 3B 3B");
    expect([deadSeats(saved), saved.phase.began]).toEqual([[], "call"]);
    expect(deadSeats(play(card, shown, "1 throw-in"))).toEqual([1]);
  });

  test("leaves the tile to a true Mah Jongg farther round the table", () => {
    const next = play(card, claimedBy(2, 3), "2 show");
    expect([deadSeats(next), next.phase.seat]).toEqual([[2], 3]);
    expect(resultOf(play(card, next, "1 throw-in", "3 show")).payments).toEqual([
      -50, -25, -25, 100,
    ]);
  });
});
