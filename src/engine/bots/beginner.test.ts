import { expect, it } from "vitest";
import { offer, viewOf } from "@/engine/judgment/testing/views";
import { cardFrom } from "@/engine/testing/cards";
import { chooseMove } from "./choose-move";

const card = cardFrom(`[Low]
FF 1111a 2222a 3333a | X 25
[High]
FF 7777a 8888a 9999a | X 25`);

function movesOf(view) {
  return ["beginner", "club"].map((level) => chooseMove(card, view, level));
}

it("overlooks a section, and plays soundly for the one that it knows", () => {
  const [beginner, club] = movesOf(viewOf("F F 7B 7B 7B 8B 8B 8B 9B 9B 9B 1B 2B 3B"));
  expect(beginner.tile).toMatch(/[789]B/);
  expect(club.tile).toMatch(/[123]B/);
});

it("overlooks a line in another suit", () => {
  const [beginner, club] = movesOf(viewOf("F F 1D 1D 1D 2D 2D 2D 3D 3D 3D 1B 2B 3B"));
  expect(beginner.tile).toMatch(/D/);
  expect(club.tile).toMatch(/B/);
});

it("still declares a win that it did not plan", () => {
  const [beginner] = movesOf(viewOf("F F 7D 7D 7D 7D 8D 8D 8D 8D 9D 9D 9D J"));
  expect(beginner.do).toBe("declare");
});

it("misses some good calls, and makes others", () => {
  const answers = ["4C", "5C", "6C", "7C"].map((idle) =>
    movesOf(viewOf(`F F 1B 1B 1B 2B 2B 2B 3B 3B 3B N ${idle}`, offer("2B"))),
  );
  expect(new Set(answers.map(([beginner]) => beginner.do))).toEqual(new Set(["call", "skip"]));
  expect(new Set(answers.map(([, club]) => club.do))).toEqual(new Set(["call"]));
});
