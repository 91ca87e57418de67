import type { ComponentProps, ReactNode } from "react";
import { ButtonLink } from "@/ui/kit/button";
import { SubscriptionStatus } from "./plan-summary";

/** Says on screen what a letter would, to a buyer who has no address. */
export function UnreachablePlan(
  subscription: ComponentProps<typeof SubscriptionStatus>,
): ReactNode {
  return (
    <section aria-label="Your plan" className="grid grid-cols-1 gap-3 paper-card p-5">
      <p className="font-display text-2xl font-semibold">We can’t write to you about your plan</p>
      <SubscriptionStatus {...subscription} />
      <ButtonLink href="/account/billing" className="justify-self-start">
        Add an e-mail address
      </ButtonLink>
    </section>
  );
}
