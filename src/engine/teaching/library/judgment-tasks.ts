import * as z from "zod";
import { nearestTarget } from "@/engine/analysis/away";
import type { Line } from "@/engine/card/card";
import { TILES_IN_A_PASS } from "@/engine/game/charleston/charleston-order";
import { tileCount } from "@/engine/game/wording";
import { exposureTiles, HAND_SIZE, type Exposure } from "@/engine/tiles/hand";
import { tileName } from "@/engine/tiles/names";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { tilesChoice, wordsChoice } from "../exercises/choices";
import {
  makeExercise,
  RIGHT,
  rightPicks,
  wrong,
  type Exercise,
  type Mark,
} from "../exercises/exercise";
import { cardOf, strayTiles } from "../exercises/one-line";
import { MOST_CHOICES } from "../exercises/question";
import { exerciseSpecSchema } from "../exercises/spec";
import { copiesProblem, exposureSchema, lineSchema, tileListSchema } from "../exercises/written";
import { parseWithin } from "../lessons/task";
import { wordsSchema } from "../lessons/words";

// Two questions that plays ask and lessons do not. As in a lesson, the engine finds the answer.

const safeDiscardSchema = z
  .strictObject({
    kind: z.literal("safe-discard"),
    situation: wordsSchema(160).default("West's groups point to this line."),
    line: lineSchema,
    exposures: z.array(exposureSchema).min(1),
    tiles: tileListSchema.refine(
      (tiles) => tiles.length <= MOST_CHOICES,
      `Show at most ${MOST_CHOICES} tiles.`,
    ),
  })
  .transform(({ situation, line, exposures, tiles }, context): Exercise => {
    const problem = copiesProblem([...tiles, ...exposures.flatMap(exposureTiles)]);
    if (problem) context.addIssue(problem);
    if (awayWith(line, exposures, []) === undefined) {
      context.addIssue("These exposures do not fit the line.");
    }
    const exercise = safeDiscard(situation, line, exposures, tiles);
    if (rightPicks(exercise).length === 0) context.addIssue("None of these tiles is safe.");
    return exercise;
  });

const stopCharlestonSchema = z
  .strictObject({ kind: z.literal("stop-charleston"), line: lineSchema, rack: tileListSchema })
  .transform(({ line, rack }, context): Exercise => {
    const size = HAND_SIZE - 1;
    const problem = rack.length === size ? copiesProblem(rack) : `A rack has ${size} tiles.`;
    if (!problem) return stopCharleston(line, rack);
    context.addIssue(problem);
    return z.NEVER;
  });

const JUDGMENT_TASKS = new Map<unknown, z.ZodType<Exercise>>([
  ["safe-discard", safeDiscardSchema],
  ["stop-charleston", stopCharlestonSchema],
]);

/** Any exercise that a lesson may have, or one of the two above. */
export const anyExerciseSchema = z
  .looseObject({})
  .transform((spec, context) =>
    parseWithin(context, JUDGMENT_TASKS.get(spec.kind) ?? exerciseSpecSchema, spec),
  );

function awayWith(line: Line, exposures: Exposure[], rack: Tile[]): number | undefined {
  return nearestTarget(cardOf(line), line, { rack, exposures })?.away;
}

function safeDiscard(
  situation: string,
  line: Line,
  exposures: Exposure[],
  tiles: Tile[],
): Exercise {
  const markOf = (tile: Tile): Mark => {
    const isWanted = awayWith(line, exposures, [tile]) !== awayWith(line, exposures, []);
    if (tile === JOKER || !isWanted) return RIGHT;
    return wrong(
      "fed-a-hand",
      `With those groups showing, her line has a place for the ${tileName(tile)}. It could be the very tile that she is waiting for.`,
    );
  };
  return makeExercise({
    skill: "defense",
    situation,
    line,
    rows: [{ label: "Showing on West's rack", groups: exposures.map(exposureTiles) }],
    prompt: "Tap a tile of yours that can't give her this line.",
    input: "tiles",
    choices: tiles.map((tile) => tilesChoice([tile], markOf(tile))),
    explanation: tiles.includes(JOKER)
      ? "She can't win with that tile. And a thrown joker is safe from everyone, because nobody may call it."
      : "With those groups showing, her line has no place for that tile.",
  });
}

function stopCharleston(line: Line, rack: Tile[]): Exercise {
  const spare = strayTiles(line, rack).filter((tile) => tile !== JOKER).length;
  const canSpare = spare >= TILES_IN_A_PASS;
  const outcome = canSpare
    ? "so you can pass three and keep all that your line uses."
    : "and the next pass can't be blind. Stopping keeps your hand together.";
  const explanation = `You have ${tileCount(spare)} to spare, ${outcome}`;
  return makeExercise({
    skill: "what-to-pass",
    situation: "The first Charleston is over, and you are heading for this line.",
    line,
    rows: [{ label: "Your rack", groups: [rack] }],
    prompt: "Can you begin a second without giving up a tile that you need?",
    input: "options",
    choices: [
      wordsChoice("Yes, I can go on", canSpare ? RIGHT : wrong("gave-up-keeper", explanation)),
      wordsChoice("No, I'd like to stop", canSpare ? wrong("wrong-count", explanation) : RIGHT),
    ],
    explanation,
  });
}
