import type { Inputs, Outputs } from "@/server/api/root";
import { dollars } from "@/ui/kit/text/money";

export type PaidPlan = PlanChoice["plan"];
export type Interval = PlanChoice["interval"];
export type PlanChoice = Inputs["billing"]["previewUpgrade"];
export type Prices = Outputs["billing"]["prices"]["prices"];

export const PLAN_TITLES = { free: "Free", player: "Player", teacher: "Teacher", seats: "Seats" };

export function choiceTitle({ plan, interval }: PlanChoice): string {
  return `${PLAN_TITLES[plan]}, ${interval}ly`;
}

export function priceOf(prices: Prices, { plan, interval }: PlanChoice): string {
  return `${dollars(prices[plan][interval])} a ${interval}`;
}

export function yearlySaving(prices: Prices, plan: PaidPlan): string {
  return dollars(12 * prices[plan].month - prices[plan].year);
}
