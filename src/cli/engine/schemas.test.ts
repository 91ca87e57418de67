import { expect, it } from "vitest";
import { BOT_LEVELS, chooseMove } from "@/engine/bots/choose-move";
import { referenceCard } from "@/engine/testing/cards";
import { botViewSchema } from "./schemas";

const THIRTEEN_EXPOSED = [
  { tile: "N", size: 5, jokers: 1 },
  { tile: "1B", size: 5, jokers: 1 },
  { tile: "RD", size: 3, jokers: 0 },
];

it.each(BOT_LEVELS)("lets %s wait for a single with an empty rack", (level) => {
  const answers = ["WD", "F"].map((tile) => {
    const view = botViewSchema.parse({
      ask: "claim",
      seat: 0,
      rack: [],
      exposures: [THIRTEEN_EXPOSED, [], [], []],
      discards: [{ seat: 3, tile }],
      wall: 30,
    });
    return chooseMove(referenceCard, view, level).do;
  });
  expect(answers).toEqual(["skip", "claim"]);
});
