import { expect, test } from "vitest";
import { makeTiles, tiles } from "@/engine/tiles/notation";
import { resultOf } from "../game";
import { midGame, play, refusalOf, testCard as card } from "../testing/positions";
import { noCardAway, noCardWanted } from "./no-card";

const rules = { noCard: true };

test.each([
  ["1B 1B 1B N N N F F F RD RD RD 9C 9C", 0],
  ["F F F F F F F F N N N J J J", 0],
  ["1B 1B 1B 1B J N N N F F F RD RD RD", 0],
  ["1B 1B 1B N N N F F F RD RD RD 9C J", 1],
  ["1B 1B N N F F RD RD 9C 9C 2D 2D S", 4],
  ["1B 2B 3B 4B 5B 6B 7B 8B 9B N E W S", 9],
])("%s is %i from four pungs and a pair", (rack, away) => {
  expect(noCardAway({ rack: tiles(rack), exposures: [] })).toBe(away);
});

test("two pairs wait on either tile or a joker, and a single on its mate alone", () => {
  const exposures = ["1B", "2B", "3B"].map((tile) => ({ tile, size: 3, jokers: 0 }));
  expect(makeTiles(noCardWanted({ rack: tiles("N N 9C 9C"), exposures }))).toBe("9C N J");
  expect(makeTiles(noCardWanted({ rack: tiles("N N N 9C"), exposures }))).toBe("9C");
});

test("any pung can be called, and nothing larger", () => {
  const thrown = play(card, midGame({ rules, racks: { 0: "8D", 2: "8D 8D 8D" } }), "0 discard 8D");
  expect(refusalOf(card, thrown, "2 call 8D 8D 8D").code).toBe("call-wrong-size");
  expect(play(card, thrown, "2 call 8D 8D", "rest skip").players[2].exposures).toHaveLength(1);
});

test("a win is worth 25 and is laid out as its pungs and then its pair", () => {
  const state = midGame({
    rules,
    racks: { 0: "9C N N J F F F RD RD RD 9C" },
    exposures: { 0: ["8D 8D J"] },
  });
  const { line, payments, groups } = resultOf(play(card, state, "0 declare"));
  expect([line, payments]).toEqual(["Four pungs and a pair", [150, -50, -50, -50]]);
  const laidOut = groups.map(({ places }) =>
    makeTiles(places.map(({ tile, state }) => (state === "joker" ? "J" : tile))),
  );
  expect(laidOut.slice(0, 3)).toEqual(["8D 8D J", "F F F", "RD RD RD"]);
  expect(["N N J|9C 9C", "9C 9C J|N N"]).toContain(laidOut.slice(3).join("|"));
});

test("a line of the card is no win without the card", () => {
  const state = midGame({ rules, racks: { 0: "F F 1D 1D 1D 1D 2D 2D 2D 2D 3D 3D 3D 3D" } });
  expect(refusalOf(card, state, "0 declare").reason).toContain("two tiles away");
});
