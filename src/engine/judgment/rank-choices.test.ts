import { describe, expect, it } from "vitest";
import { cardFrom } from "@/engine/testing/cards";
import { tiles } from "@/engine/tiles/notation";
import { judgeMove, rankChoices } from "./rank-choices";
import { offer, PASS, smallCard, thrown, viewOf } from "./testing/views";

const STRONG = "F F 1B 1B 1B 2B 2B 3B 3B J 9D 8C 6D";

function rank(rack, rest?) {
  return rankChoices(smallCard, viewOf(rack, rest));
}

describe("on the player's turn", () => {
  it("lists each discard once and each exchange, the best first", () => {
    const exposures = [[], [], [{ tile: "9D", size: 4, jokers: 1 }], []];
    const choices = rank(`${STRONG} 5C`, { exposures });
    const scores = choices.map(({ score }) => score);
    expect(choices[0].move).toEqual({ do: "exchange", owner: 2, exposure: 0 });
    expect(
      choices
        .slice(1)
        .map(({ move }) => move.tile)
        .sort(),
    ).toEqual(tiles("1B 2B 3B 5C 6D 8C 9D F J"));
    expect(scores).toEqual(scores.toSorted((left, right) => right - left));
  });

  it("keeps the tile that holds a second line open", () => {
    const [best] = rank("F N 1B 1B 1B 1B 2B 2B 2B 2B 3B 3B 3B 5C");
    expect(best.move.tile).toBe("5C");
  });

  it("leans to the line that pays more, when two are as easy as each other", () => {
    function discardWhen(north, south) {
      const rows = [`NN 1111a 2222a 3333a | X ${north}`, `SS 1111a 2222a 3333a | X ${south}`];
      const card = cardFrom(["[Two]", ...rows].join("\n"));
      return rankChoices(card, viewOf("N S 1B 1B 1B 1B 2B 2B 2B 2B 3B 3B 3B 3B"))[0].move.tile;
    }
    expect([discardWhen(50, 25), discardWhen(25, 50)]).toEqual(["S", "N"]);
  });

  describe("against two exposures late in the game", () => {
    const shown = [
      { tile: "7C", size: 3, jokers: 0 },
      { tile: "8C", size: 4, jokers: 0 },
    ];
    const late = { exposures: [[], shown, [], []], wall: 16 };

    it("shows gain and danger apart, and throws the safer of two idle tiles", () => {
      const choices = rank("F F 1B 1B 1B 1B 2B 2B 2B 3B 3B 3B 9C 9D", late);
      const [hot, cold] = ["9C", "9D"].map((tile) =>
        choices.find(({ move }) => move.tile === tile),
      );
      // If nobody wins on it, the hand is rid of its dangerous tile.
      expect(hot.chance).toBeGreaterThan(cold.chance);
      expect(hot.danger).toBeGreaterThan(cold.danger * 3);
      expect(choices[0]).toBe(cold);
    });

    it("breaks up a poor hand sooner than throw the hot tile", () => {
      const discards = thrown("J J J J J J 1B 2B 2B 3B 3B");
      const choices = rank("F 1B 1B 2B 3B N N 1D 2D 3D 1C 2C 3C 9C", { ...late, discards });
      expect(choices.slice(-2).map(({ move }) => move.tile)).toContain("9C");
    });
  });
});

describe("offered a discard", () => {
  it("weighs letting it go against a call of each size", () => {
    const card = cardFrom("[Two]\nFF 1111a 2222a 3333a | X 25\nFFF 1111a 222a 3333a | X 25");
    const view = viewOf("F F 1B 1B 1B 1B 2B 2B J 3B 3B 3B 9D", offer("2B"));
    expect(rankChoices(card, view).map(({ move }) => move)).toEqual(
      expect.arrayContaining([
        { do: "skip" },
        { do: "call", tiles: tiles("2B 2B") },
        { do: "call", tiles: tiles("2B 2B J") },
      ]),
    );
  });

  it("scores a call that spends a joker needlessly below the one that it lists", () => {
    const view = viewOf("F F 1B 1B 1B 2B 2B 2B J 3B 3B 9D 8C", offer("2B"));
    const wasteful = judgeMove(smallCard, view, { do: "call", tiles: tiles("2B 2B J") });
    const [best] = rankChoices(smallCard, view);
    expect(best.move).toEqual({ do: "call", tiles: tiles("2B 2B 2B") });
    expect(wasteful.score).toBeLessThan(best.score);
  });
});

describe("in the Charleston", () => {
  it("scores any pass on the scale of those that it lists", () => {
    const view = viewOf(STRONG, PASS);
    const [best] = rankChoices(smallCard, view);
    const ruinous = judgeMove(smallCard, view, { do: "pass", tiles: tiles("F 1B 2B") });
    expect(judgeMove(smallCard, view, best.move)).toEqual(best);
    expect(ruinous.chance).toBeLessThan(best.chance / 2);
  });

  it("lists short passes only where they are allowed", () => {
    const sizes = (rest) => new Set(rank(STRONG, rest).map(({ move }) => move.tiles.length));
    expect(sizes(PASS)).toEqual(new Set([3]));
    expect(sizes({ ...PASS, pass: 3, blind: true })).toEqual(new Set([0, 1, 2, 3]));
  });

  it("votes to go on with a poor hand", () => {
    const [best] = rank("1B 5B 9B 2C 4C 6C 3D 5D 8D N GD RD F", { ask: "vote", wall: 99 });
    expect(best.move.again).toBe(true);
  });
});

it("refuses to score a move that is not open to the seat", () => {
  const view = viewOf(`${STRONG} 5C`);
  expect(() => judgeMove(smallCard, view, { do: "discard", tile: "N" })).toThrow("not open");
  expect(() => judgeMove(smallCard, view, { do: "declare" })).toThrow("not open");
});
