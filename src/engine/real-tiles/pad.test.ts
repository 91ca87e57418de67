import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { TABLE_RULES } from "@/engine/game/variants/variants";
import { factsProblem } from "./entered-facts";
import {
  addGame,
  correctGame,
  padSchema,
  putGameBack,
  removeGame,
  rulesForPlayers,
  tallyPad,
  undoGame,
} from "./pad";
import { settleUp } from "./settle-up";

const win = (winner, from, more = {}) => ({
  ending: { kind: "win", value: 25, winner, from, jokerless: false, ...more },
});
const WALL = { ending: { kind: "wall" } };

function evening(count, tableRules, games) {
  const players = [..."ABCDE"].slice(0, count);
  const pad = { players, forMoney: true, rules: rulesForPlayers(count, tableRules), games };
  return tallyPad(padSchema.parse(JSON.parse(JSON.stringify(pad))));
}

describe("correcting an earlier game", () => {
  const DEAD = { ending: { kind: "dead-hands" } };
  const stored = (pad) => padSchema.parse(JSON.parse(JSON.stringify(pad)));
  const padOf = (count, tableRules, games) => ({
    players: [..."ABCDE"].slice(0, count),
    forMoney: true,
    rules: rulesForPlayers(count, tableRules),
    games: games.map((game) => (count === 5 ? { ...game, bet: 1 } : game)),
  });

  it("works the kitty and the pies out again, as if it had been entered rightly", () => {
    const rules = { kitty: { stake: 25, pot: 0 }, pie: { size: 100, left: null } };
    const later = [win(1, 2), WALL, win(3, null)];
    const corrected = correctGame(padOf(4, rules, [win(0, 1), win(2, 0), ...later]), 1, WALL);
    expect(corrected).toEqual(padOf(4, rules, [win(0, 1), WALL, ...later]));
  });

  it.each([4, 5])("leaves each later game with its own players, among %i", (count) => {
    const pad = padOf(count, {}, [win(0, 1), win(2, 0), DEAD, win(1, 2), win(3, null)]);
    const { games, standing } = tallyPad(pad);
    const [first, , dead] = pad.games;
    for (const changed of [correctGame(pad, 1, dead), correctGame(pad, 2, first)]) {
      expect(tallyPad(stored(changed)).games.slice(3)).toEqual(games.slice(3));
      expect(tallyPad(changed).standing.east).toBe(standing.east);
    }
    const twiceRemoved = stored(removeGame(stored(removeGame(pad, 1)), 0));
    expect(tallyPad(twiceRemoved).games).toEqual(games.slice(2));
  });

  it("hands the deal back when the last game is removed, or turns out to be replayed", () => {
    const pad = padOf(4, {}, [win(0, 1), win(2, 0)]);
    expect(tallyPad(removeGame(pad, 1)).standing.east).toBe(1);
    expect(tallyPad(correctGame(pad, 1, DEAD)).standing.east).toBe(1);
  });
});

describe("an evening's pad", () => {
  it("moves the deal right, so that each game's seats name different players", () => {
    const { games, standing } = evening(4, {}, [win(0, 1), win(0, null, { jokerless: true })]);
    expect(games.map(({ changes }) => changes)).toEqual([
      [100, -50, -25, -25],
      [-100, 300, -100, -100],
    ]);
    expect(standing).toEqual({ east: 2, totals: [0, 250, -125, -125], kitty: 0 });
  });

  it("keeps the same East after three dead hands", () => {
    expect(evening(4, {}, [{ ending: { kind: "dead-hands" } }]).standing.east).toBe(0);
  });

  it("charges nothing to the empty seats of two or three players", () => {
    expect(evening(3, {}, [win(0, 1)]).standing.totals).toEqual([75, -50, -25]);
    expect(evening(2, {}, [win(0, null)]).standing.totals).toEqual([50, -50]);
  });

  it("has the fifth player bet, and then East sit out", () => {
    const { games } = evening(5, {}, [
      { ...win(0, 1), bet: 1 },
      { ...WALL, bet: 0 },
    ]);
    expect(games[0].changes).toEqual([150, -50, -25, -25, -50]);
    expect(games[1].seating).toEqual([1, 2, 3, 4, 0]);
  });

  it("gives the fifth player no tournament points while sitting out", () => {
    expect(evening(5, TABLE_RULES.tournament.on, [WALL]).standing.totals).toEqual([
      10, 10, 10, 10, 0,
    ]);
  });

  it("carries the kitty to the next winner, and stops a loser's payments at the pie", () => {
    const rules = { kitty: { stake: 10, pot: 0 }, pie: { size: 50, left: null } };
    const { games, standing } = evening(4, rules, [WALL, win(0, 1)]);
    expect(games.map(({ toKitty }) => toKitty)).toEqual([40, -40]);
    expect(standing.totals).toEqual([-35, 120, -50, -35]);
  });
});

describe("settling up", () => {
  it("pairs two who cancel each other", () => {
    expect(settleUp({ east: 0, totals: [70, -30, 30, -70], kitty: 0 })).toEqual([
      { from: 1, to: 2, amount: 30 },
      { from: 3, to: 0, amount: 70 },
    ]);
  });

  it("leaves everyone within a cent of their total and their share of the kitty, in few payments", () => {
    const others = fc.array(fc.integer({ min: -2000, max: 2000 }), { minLength: 1, maxLength: 4 });
    const squares = fc.property(others, fc.nat(200), (some, kitty) => {
      const totals = [...some, -kitty - some.reduce((sum, total) => sum + total)];
      const transfers = settleUp({ east: 0, totals, kitty });
      expect(transfers.length).toBeLessThan(totals.length);
      totals.forEach((total, player) => {
        const net = transfers.reduce(
          (sum, { from, to, amount }) =>
            sum + amount * (Number(to === player) - Number(from === player)),
          0,
        );
        expect(Math.abs(net - total - kitty / totals.length)).toBeLessThan(1);
      });
    });
    fc.assert(squares, { seed: 14 });
  });
});

it.each([
  [4, {}, win(1, 1), "her own discard"],
  [3, {}, win(3, null), "Nobody is sitting"],
  [4, {}, win(0, 1, { value: 0 }), "whole number from 1"],
  [4, {}, win(0, 1, { value: NaN }), "whole number from 1"],
  [5, {}, win(0, 1), "whom the bettor backed"],
  [2, { handsPerSeat: 2 }, win(0, null), "her first one too"],
  [4, {}, { ...WALL, dead: [0, 1, 2] }, "two hands are live"],
  [4, {}, { ...WALL, wrongChallenges: [{ seat: 2, target: 2 }] }, "her own hand dead"],
  [
    4,
    {},
    { ending: { kind: "false-mah-jongg", declarer: 1, survivor: 1, value: 25 } },
    "can't also be",
  ],
])("refuses a game that can't have happened: %#", (count, tableRules, facts, reason) => {
  expect(factsProblem(rulesForPlayers(count, tableRules), facts)).toContain(reason);
});

describe("undone games", () => {
  const games = [win(0, 1), WALL, win(2, null)];
  const evening = {
    players: ["A", "B", "C", "D"],
    forMoney: true,
    rules: rulesForPlayers(4, {}),
    games,
  };
  const reopened = (pad) => padSchema.parse(JSON.parse(JSON.stringify(pad)));

  it("are saved with the evening, and come back in order", () => {
    const saved = reopened(undoGame(undoGame(reopened(evening))));
    expect(saved.games).toMatchObject(games.slice(0, 1));
    expect(putGameBack(reopened(putGameBack(saved))).games).toEqual(reopened(evening).games);
  });

  it("are dropped once a game is added, changed or removed", () => {
    const pad = undoGame(evening);
    for (const changed of [addGame(pad, WALL), correctGame(pad, 0, WALL), removeGame(pad, 0)]) {
      expect(putGameBack(changed).games).toEqual(changed.games);
    }
  });
});
