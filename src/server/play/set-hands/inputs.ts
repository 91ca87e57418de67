import * as z from "zod";
import { arrangementSchema } from "@/engine/teaching/set-hands/arrange";
import { handRequestSchema } from "@/engine/teaching/set-hands/request";
import { id, line, paragraphs } from "@/server/platform/procedures/inputs";

export const LONGEST_TITLE = 100;

const { seat } = handRequestSchema.shape;
const title = line("a title", LONGEST_TITLE);

export const setHandInput = z.object({ setHandId: id });

export const chooseHandInput = z.object({ cardSlug: id, wanted: handRequestSchema });

export const askForHandInput = z.object({
  cardSlug: id,
  wanted: line("the hand that you want", 300),
});

export const arrangeHandInput = z.object({ title, seat, arrangement: arrangementSchema });

export const handFromReplayInput = z.object({
  replayId: id,
  moveCount: z.int().nonnegative(),
  seat,
});

export const describeHandInput = z.object({ title, note: paragraphs("the note", 1000) });
