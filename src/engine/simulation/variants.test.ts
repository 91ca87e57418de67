import fc from "fast-check";
import { expect, test } from "vitest";
import { BOT_LEVELS } from "@/engine/bots/choose-move";
import { randomCards } from "@/engine/card/testing/random-cards";
import { moveSchema } from "@/engine/game/move";
import { VARIANT_NAMES, VARIANTS } from "@/engine/game/variants/variants";
import { randomFrom } from "@/engine/random/random";
import { starterCard } from "@/engine/testing/cards";
import { playBatch } from "./simulate";
import { checkedGame } from "./testing/checked-game";
import { randomRules } from "./testing/random-rules";

const cards = [starterCard, ...fc.sample(randomCards, { numRuns: 5, seed: 14 })];

function playChecked(variant, game, settings) {
  const seed = `${variant}/${game}`;
  const random = randomFrom(seed);
  return checkedGame({
    card: random.pick(cards),
    rules: randomRules(variant, random),
    seed,
    thorough: true,
    ...settings,
  });
}

test("no invariant breaks in games that reach every kind of move", () => {
  const everything = { ...VARIANTS.standard.rules, realTable: true, bettor: true, blanks: 6 };
  const games = [
    ...VARIANT_NAMES.flatMap((variant) =>
      Array.from({ length: 5 }, (_, game) => playChecked(variant, game)),
    ),
    ...Array.from({ length: 12 }, (_, game) =>
      playChecked("standard", `all ${game}`, { rules: everything }),
    ),
  ];
  const played = new Set(games.flatMap(({ position }) => position.moves.map((move) => move.do)));
  const kinds = moveSchema.options.map(({ shape }) => shape.do.value);
  expect(kinds.filter((kind) => !played.has(kind))).toEqual([]);
});

test.each(VARIANT_NAMES)("bots of every level play %s to its end", (variant) => {
  for (const level of BOT_LEVELS)
    expect(playChecked(variant, level, { level }).result.payments).not.toEqual([]);
});

test.each(VARIANT_NAMES)(
  "club bots win at %s, and its records name what is not standard",
  (variant) => {
    const { rules } = VARIANTS[variant];
    const batch = { seed: "wins", level: "club", first: 0, count: 4, keepRecords: true, rules };
    const { tally, records } = playBatch(starterCard, batch);
    expect(tally.wins).not.toEqual({});
    expect({ ...VARIANTS.standard.rules, ...records[0].rules }).toEqual(rules);
    expect("rules" in records[0]).toBe(variant !== "standard");
  },
);
