import * as z from "zod";
import { id } from "@/server/platform/procedures/inputs";

export const index = z.int().nonnegative();
export const replay = z.object({ replayId: id });
export const decision = replay.extend({ moveIndex: index });
