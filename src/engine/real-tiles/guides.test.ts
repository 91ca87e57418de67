import { expect, it } from "vitest";
import { VARIANTS } from "@/engine/game/variants/variants";
import { starterCard } from "@/engine/testing/cards";
import { tiles } from "@/engine/tiles/notation";
import { CHARLESTON_GUIDE } from "./charleston-guide";
import { nearestLines } from "./nearest-lines";
import { setUpSteps } from "./set-up";

const wordsFor = (variant, equipment) =>
  setUpSteps(VARIANTS[variant].rules, equipment)
    .map(({ words }) => words)
    .join(" ");

it.each([
  ["standard", "East has 14 and everyone else 13, which leaves 99 in the wall. Next comes"],
  ["three-players", "leaves 112 in the wall. There is no Charleston, so East discards"],
  ["two-players", "leaves 125 in the wall"],
  [
    "two-rack",
    "Each player has 27, which leaves 98 in the wall. There is no Charleston, so East draws",
  ],
])("sets up the %s game", (variant, ending) => {
  expect(wordsFor(variant, "tiles")).toContain("19 stacks");
  expect(wordsFor(variant, "tiles")).toContain(ending);
});

it("gives a deck of cards a draw pile in place of walls", () => {
  expect(wordsFor("standard", "cards")).toContain("99 in the draw pile");
  expect(wordsFor("standard", "cards")).not.toMatch(/stacks|tiles/);
});

it("guides both Charlestons, with a blind pass only where one is allowed", () => {
  expect(CHARLESTON_GUIDE.map(({ direction }) => direction)).toEqual([
    "right",
    "across",
    "left",
    null,
    "left",
    "across",
    "right",
    "across",
    null,
  ]);
  expect(CHARLESTON_GUIDE.filter(({ blind }) => blind).map(({ title }) => title)).toEqual([
    "First left",
    "Last right",
  ]);
});

it("finds a rack's nearest line, and the tiles that it has no use for", () => {
  const hand = { rack: tiles("N N N E E E W W J F F 5B 9D"), exposures: [] };
  const [{ line, away, spare }] = nearestLines(starterCard, hand, 3);
  expect({ id: line.id, away, spare }).toEqual({
    id: "Winds and Dragons #1",
    away: 3,
    spare: tiles("5B 9D"),
  });
});

it("offers no line that the exposures rule out", () => {
  const hand = { rack: [], exposures: [{ tile: "N", size: 5, jokers: 1 }] };
  expect(nearestLines(starterCard, hand, 3)).toEqual([]);
});
