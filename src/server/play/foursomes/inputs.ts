import * as z from "zod";
import { line } from "@/server/platform/procedures/inputs";

// Stored as they stand here.
export const TIMES = [
  "Weekday mornings",
  "Weekday afternoons",
  "Weekday evenings",
  "Weekends",
] as const;

export type Time = (typeof TIMES)[number];

export const foursomeInput = z.object({
  times: z.array(z.enum(TIMES)).min(1, "Please choose at least one time.").max(TIMES.length),
  contact: line("a phone number or an e-mail address", 120),
});
