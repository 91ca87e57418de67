import { describe, expect, test } from "vitest";
import { awayByLine } from "@/engine/analysis/away";
import { isWinning } from "@/engine/analysis/winning";
import { botMove } from "@/engine/simulation/bot-move";
import { playBotGame } from "@/engine/simulation/simulate";
import { houseCard, starterCard } from "@/engine/testing/cards";
import { exposureTiles } from "@/engine/tiles/hand";
import { countOf, without } from "@/engine/tiles/tile-list";
import { copiesOf } from "@/engine/tiles/tile-set";
import { seatView } from "@/engine/view/seat-view";
import { advise } from "./advise";
import { momentsOf } from "./testing/games";

const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

/** The same game with every tile that the seat cannot see moved to another place. */
function reshuffled(state, seat) {
  const others = state.players.filter((_, each) => each !== seat);
  const hidden = [...others.flatMap(({ rack }) => rack), ...state.wall].reverse();
  const players = state.players.map((player, each) =>
    each === seat ? player : { ...player, rack: hidden.splice(0, player.rack.length), arrived: [] },
  );
  return { ...state, players, wall: hidden };
}

describe.each([starterCard, houseCard])("in games on the $name", (card) => {
  const cases = ["one", "two", "three"]
    .flatMap((seed) => momentsOf(card, playBotGame(card, seed, "club").position))
    .filter(({ move }, index) => move.do !== "draw" && (move.do !== "skip" || index % 7 === 0))
    .map(({ state, move: { seat } }) => {
      const view = seatView(state, seat);
      return { state, seat, view, advice: advise(card, view) };
    });

  /** Checks every discard whose reason matches, and that there were some. */
  function whereSaid(pattern, check) {
    const found = cases.flatMap((each) =>
      each.advice.choices.flatMap(({ move, reason }) => {
        const match = move.do === "discard" && pattern.exec(reason);
        return match ? [{ ...each, tile: move.tile, match }] : [];
      }),
    );
    expect(found.length).toBeGreaterThan(0);
    found.forEach(check);
  }

  test("the suggestion is the expert's move", () => {
    for (const { view, advice } of cases) {
      expect(advice.choices[0].move).toEqual(botMove(card, view, "expert"));
    }
  });

  test("hidden tiles change nothing", () => {
    for (const { state, seat, advice } of cases.filter((_, index) => index % 5 === 0)) {
      expect(advise(card, seatView(reshuffled(state, seat), seat))).toEqual(advice);
    }
  });

  test("every reason is one or two whole sentences", () => {
    for (const { reason } of cases.flatMap(({ advice }) => advice.choices)) {
      expect(reason).toMatch(/^[A-Z0-9][^.]+\.( [A-Z0-9][^.]+\.)?$/);
      expect(reason).not.toMatch(/undefined|null|false|NaN/);
    }
  });

  test("the tiles said to be out, or live, are where the whole game has them", () => {
    const faceDown = ({ players, wall }) => [...players.flatMap(({ rack }) => rack), ...wall];
    whereSaid(/(\w+) (?:is |are )?already out/, ({ state, tile, match }) => {
      expect(NUMBERS.indexOf(match[1])).toBe(copiesOf(tile) - countOf(faceDown(state), tile));
    });
    for (const { state, view, advice } of cases) {
      for (const { tile, live } of advice.lines.flatMap(({ wanted }) => wanted)) {
        expect(live).toBe(countOf(faceDown(state), tile) - countOf(view.rack, tile));
      }
    }
  });

  test("a tile that no best line is said to use is in none of them, but for what is exposed", () => {
    whereSaid(/best lines uses it|best line doesn’t use it/, ({ advice, tile }) => {
      const hidden = advice.lines.flatMap(({ groups }) => groups).filter((each) => !each.exposed);
      expect(hidden.flatMap(({ tiles }) => tiles)).not.toContain(tile);
    });
    whereSaid(/your (\w+) best lines/, ({ advice, match }) => {
      expect(advice.lines).toHaveLength(NUMBERS.indexOf(match[1]));
    });
  });

  test("a setback is what the matcher finds", () => {
    whereSaid(/^(.+? #\d+).* slip from .+ away to (\w+)/, ({ state, seat, tile, match }) => {
      const { rack, exposures } = state.players[seat];
      const away = awayByLine(card, { rack: without(rack, [tile]), exposures });
      const place = card.lines.findIndex(({ id }) => id === match[1]);
      expect(NUMBERS.indexOf(match[2])).toBe(away[place]);
    });
  });

  test("no tile that is called safe would really win", () => {
    const safe = cases.flatMap(({ state, advice }) =>
      advice.opponents.flatMap(({ seat, safe }) => safe.map((tile) => [state.players[seat], tile])),
    );
    expect(safe.length).toBeGreaterThan(0);
    for (const [{ rack, exposures }, tile] of safe) {
      expect(isWinning(card, { rack: [...rack, tile], exposures })).toBe(false);
    }
  });

  test("the lines shown hold only tiles that the player has", () => {
    for (const { state, seat, advice } of cases) {
      const { rack, exposures } = state.players[seat];
      for (const { groups, away } of advice.lines) {
        const held = groups
          .flatMap(({ places }) => places.filter((place) => place.state !== "missing"))
          .map((place) => (place.state === "joker" ? "J" : place.tile));
        expect(held).toHaveLength(14 - away);
        expect(without([...rack, ...exposures.flatMap(exposureTiles)], held)).not.toBeNull();
      }
    }
  });
});
