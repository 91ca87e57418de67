import * as z from "zod";

export const PERSONAL_PAID_PLANS = ["player", "teacher"] as const;
export const INTERVALS = ["month", "year"] as const;
export const MOST_LICENSES = 5000;

export const planChoice = z.object({
  plan: z.enum(PERSONAL_PAID_PLANS, "Please choose a plan."),
  interval: z.enum(INTERVALS, "Please choose monthly or yearly."),
});
