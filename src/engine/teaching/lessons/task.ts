import * as z from "zod";
import type { Exercise } from "../exercises/exercise";
import { idSchema } from "./words";

export interface Task {
  /** Progress is saved under it, so it never changes. */
  id: string;
  exercise: Exercise;
}

/** An exercise as a file has it: its fields, with an id among them. */
export function taskSchemaOf(exerciseSchema: z.ZodType<Exercise>): z.ZodType<Task> {
  return z.looseObject({ id: idSchema }).transform(({ id, ...spec }, context) => ({
    id,
    exercise: parseWithin(context, exerciseSchema, spec),
  }));
}

/** Parses in the middle of a transform, which takes over any issues. */
export function parseWithin<T>(context: z.RefinementCtx, schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  for (const { path, message } of parsed.error.issues) {
    context.addIssue({ code: "custom", path, message });
  }
  return z.NEVER;
}
