import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, it } from "vitest";
import { playBotGame } from "@/engine/simulation/simulate";
import { starterCard } from "@/engine/testing/cards";
import { ReplayScreen } from "./replay-screen";

function wonGame(tries = 0) {
  const game = playBotGame(starterCard, `whose seat ${tries}`, "club");
  return game.result.winner === null ? wonGame(tries + 1) : game;
}

const { position, result } = wonGame();
const { winner } = result;
const loser = (winner + 1) % 4;
const players = ["Ann", "Bea", "Cleo", "Dot"].map((name) => ({ name, isBot: false }));
const END = position.moves.length;

/** The words on the screen, and those that a screen reader is given. */
function shown({ ownSeat, from, move = END }) {
  const replay = { id: "sample", title: "Sample", position, players, ownSeat };
  const asked = { seat: String(from), move: String(move) };
  return renderToStaticMarkup(<ReplayScreen replay={replay} asked={asked} />).replace(
    /<[^>]*>/g,
    (tag) => ` ${/aria-label="([^"]*)"/.exec(tag)?.[1] ?? ""} `,
  );
}

describe("a replay", () => {
  it("says “you” of the viewer’s own seat, whichever seat is watched", () => {
    for (const from of [winner, loser]) {
      expect(shown({ ownSeat: winner, from })).toContain("You won");
      const lost = shown({ ownSeat: loser, from });
      expect(lost).toContain(`${players[winner].name} won`);
      expect(lost).toMatch(new RegExp(`You\\s+pay ${-result.payments[loser]}`));
    }
  });

  it("names the owner of a rack that is not the viewer’s", () => {
    expect(shown({ ownSeat: loser, from: loser })).toContain("Your rack");
    expect(shown({ ownSeat: loser, from: winner })).toContain(`${players[winner].name}’s rack`);
  });

  it("never says “you” of a game that the viewer had no seat in", () => {
    for (const move of [0, 5, 30, END - 1, END]) {
      const words = shown({ ownSeat: null, from: winner, move }).replace("Your games", "");
      expect(words).not.toMatch(/\byour?\b/i);
    }
  });
});
