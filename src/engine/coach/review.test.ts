import { describe, expect, test } from "vitest";
import { stateAt } from "@/engine/record/position";
import { playBotGame } from "@/engine/simulation/simulate";
import { starterCard as card } from "@/engine/testing/cards";
import { seatView } from "@/engine/view/seat-view";
import { explainMove } from "./advise";
import { reviewGame } from "./review";
import { momentsOf } from "./testing/games";

const games = ["one", "two", "three"].map(expertGame);

function expertGame(seed) {
  return playBotGame(card, seed, "expert").position;
}

/** An expert's game, up to the first move that passes the test, which is replaced. */
function spoiled(isTheOne, replacement) {
  for (let game = 0; game < 20; game++) {
    const position = games[game] ?? expertGame(`game ${game}`);
    const moments = momentsOf(card, position);
    const index = moments.findIndex(isTheOne);
    if (index < 0) continue;
    const { seat } = moments[index].move;
    const moves = [...position.moves.slice(0, index), { seat, ...replacement(moments[index]) }];
    return { index, review: reviewGame(card, { ...position, moves }, seat) };
  }
  throw new Error("No game has such a move.");
}

test("an expert's own games review as all right", () => {
  for (const [seat, position] of games.entries()) {
    const { decisions, costliest, chances } = reviewGame(card, position, seat);
    expect(new Set(decisions.map(({ choice }) => choice.grade))).toEqual(new Set(["best"]));
    expect(costliest).toEqual([]);
    expect(chances).toHaveLength(decisions.length);
  }
});

describe("a beginner's game", () => {
  const { position } = playBotGame(card, "one", "beginner");
  const progress = [];
  const review = reviewGame(card, position, 1, (share) => progress.push(share));

  test("is graded move by move on what the player could see then", () => {
    for (const { index, choice, best } of review.decisions) {
      expect(position.moves[index]).toEqual({ seat: 1, ...choice.move });
      const before = stateAt(card, { ...position, moves: position.moves.slice(0, index) }).value;
      expect(explainMove(card, seatView(before, 1), choice.move)).toEqual({ choice, best });
    }
  });

  test("names the costliest of the player's mistakes", () => {
    const losses = review.decisions
      .filter(({ isRight }) => !isRight)
      .map(({ choice }) => choice.loss);
    expect(losses.length).toBeGreaterThan(0);
    expect(review.costliest.map(({ choice }) => choice.loss)).toEqual(
      losses.sort((left, right) => right - left).slice(0, 3),
    );
  });

  test("reports its progress", () => {
    expect(progress).toEqual(progress.toSorted((left, right) => left - right));
    expect(progress.at(-1)).toBe(1);
  });
});

test("a win let go is tagged as winning", () => {
  const { index, review } = spoiled(
    ({ move }) => move.do === "claim",
    () => ({ do: "skip" }),
  );
  expect(review.costliest).toMatchObject([
    { index, skills: ["winning-and-paying"], best: { move: { do: "claim" } } },
  ]);
});

test("a joker thrown in place of an exchange is tagged as one", () => {
  const { index, review } = spoiled(
    ({ move, state }) => move.do === "exchange" && state.players[move.seat].rack.includes("J"),
    () => ({ do: "discard", tile: "J" }),
  );
  expect(review.costliest).toMatchObject([{ index, skills: ["joker-exchange"] }]);
});

test("a game with an illegal move is refused", () => {
  const position = { ...games[0], moves: [{ seat: 0, do: "draw" }] };
  expect(() => reviewGame(card, position, 0)).toThrow("Move 0 of this game is not legal.");
});
