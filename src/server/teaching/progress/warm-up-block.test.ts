import { expect, it } from "vitest";
import { randomFrom } from "@/engine/random/random";
import { generateRound } from "@/engine/teaching/drills/generate-drill";
import { PRACTICE_CARD } from "@/engine/teaching/exercises/practice-card";
import { DRILL_FOR } from "./warm-up-block";

it.each(Object.entries(DRILL_FOR))("practices %s with a drill that asks about it", (skill, id) => {
  const round = generateRound(id, 1, PRACTICE_CARD, randomFrom("warm-up"));
  expect(round.map(({ drill }) => drill.question.skill)).toContain(skill);
});
