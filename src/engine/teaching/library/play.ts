import * as z from "zod";
import { LESSON_SLUGS } from "@/engine/skills";
import { clipSchema } from "../lessons/clip";
import { coverSchema } from "../lessons/lesson";
import { taskSchemaOf } from "../lessons/task";
import { wordsSchema } from "../lessons/words";
import { anyExerciseSchema } from "./judgment-tasks";

const FORMAT = 1;

/** A named play: a position to watch, then others like it to try. Parsing has the engine play them all. */
export const playSchema = z.strictObject({
  format: z.literal(FORMAT, `This version of Fourteen reads plays in format ${FORMAT}.`),
  title: wordsSchema(40),
  summary: wordsSchema(160),
  lesson: z.enum(LESSON_SLUGS),
  cover: coverSchema,
  clip: clipSchema,
  tasks: z
    .array(taskSchemaOf(anyExerciseSchema))
    .min(1, "Every play is followed by something to try.")
    .refine(
      (tasks) => new Set(tasks.map(({ id }) => id)).size === tasks.length,
      "Two tasks have the same id.",
    ),
});

export type NamedPlay = z.output<typeof playSchema>;
