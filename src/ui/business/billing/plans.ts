import { dollars } from "@/ui/kit/text/money";

export type PaidPlan = "player" | "teacher";
export type Interval = "month" | "year";
export type PlanChoice = { plan: PaidPlan; interval: Interval };
export type Prices = Record<PaidPlan, Record<Interval, number>>;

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
