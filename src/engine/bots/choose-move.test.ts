import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { randomCards } from "@/engine/card/testing/random-cards";
import { applyMoveInPlace, startGame } from "@/engine/game/game";
import { seatsAsked } from "@/engine/game/table";
import { offer, smallCard, viewOf } from "@/engine/judgment/testing/views";
import { randomFrom } from "@/engine/random/random";
import { botMove } from "@/engine/simulation/bot-move";
import { playBotGame } from "@/engine/simulation/simulate";
import { houseCard } from "@/engine/testing/cards";
import { seatView } from "@/engine/view/seat-view";
import { BOT_LEVELS, chooseMove } from "./choose-move";

function withHiddenTilesShuffled(state, seat, random) {
  const other = structuredClone(state);
  const opponents = other.players.filter((_, each) => each !== seat);
  const hidden = random.shuffle([...other.wall, ...opponents.flatMap(({ rack }) => rack)]);
  for (const opponent of opponents) opponent.rack = hidden.splice(0, opponent.rack.length);
  other.wall = hidden;
  return other;
}

describe.each(BOT_LEVELS)("%s", (level) => {
  it("makes the same move when only hidden tiles change", () => {
    const { position } = playBotGame(houseCard, "hidden", level);
    const state = startGame(position.rules, position.deal);
    const random = randomFrom("hidden");
    let compared = 0;
    for (const move of position.moves) {
      for (const seat of seatsAsked(state)) {
        const other = withHiddenTilesShuffled(state, seat, random);
        expect(botMove(houseCard, seatView(other, seat), level)).toEqual(
          botMove(houseCard, seatView(state, seat), level),
        );
        compared++;
      }
      expect(applyMoveInPlace(houseCard, state, move.seat, move)).toBeNull();
    }
    expect(compared).toBeGreaterThan(100);
  });

  it("claims a winning tile, even where exposing it and exchanging would pay more", () => {
    const exposures = [[], [{ tile: "1B", size: 3, jokers: 2 }], [], []];
    const view = viewOf("F F 1B 1B 1B J 2B 2B 2B 2B 3B 3B 3B", { ...offer("3B"), exposures });
    expect(chooseMove(smallCard, view, level).do).toBe("claim");
  });

  it("plays whole games on random cards without a refused move", () => {
    const property = fc.property(randomCards, fc.string(), (card, seed) => {
      expect(() => playBotGame(card, seed, level)).not.toThrow();
    });
    fc.assert(property, { seed: 14, numRuns: 12 });
  });
});
