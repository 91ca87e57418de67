import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Notice } from "@/ui/kit/notice";
import { LocalDate } from "@/ui/kit/text/local-date";
import { choiceTitle, PLAN_TITLES } from "./plans";

const SOURCES = {
  selfHosted: "Everything here is open.",
  free: "Lessons, the daily puzzle and joining tables are always free.",
  subscription: null,
  staff: "It comes with your place on your organization’s staff.",
  license: "It comes with the seat that your organization gave you.",
  class: "It comes with your class, for as long as that runs.",
};

type Subscription = NonNullable<Outputs["billing"]["mine"]["subscription"]>;

type PlanSummaryProps = Pick<
  Outputs["billing"]["mine"],
  "plan" | "source" | "subscription" | "paidUntil" | "graceUntil"
> & {
  /** Its buttons. */
  children?: ReactNode;
};

export function SubscriptionStatus(subscription: Subscription): ReactNode {
  const title = choiceTitle(subscription);
  const date = <LocalDate iso={subscription.until} />;
  switch (subscription.stage) {
    case "renews":
      return (
        <p>
          {title}. It renews on {date}.
        </p>
      );
    case "ends":
      return (
        <Notice>
          You have canceled. You keep your plan until {date}, and won’t be charged again.
        </Notice>
      );
    case "awaitingPayment":
      return (
        <Notice>
          {title}, begins as soon as your bank’s payment arrives. That can take a few days.
        </Notice>
      );
    case "inGrace":
      return (
        <Notice tone="problem">
          Your last payment didn’t go through. Everything keeps working until {date}. Please update
          your payment method before then.
        </Notice>
      );
    case "lapsed":
      return (
        <Notice tone="problem">
          Your plan is on hold, because its last payment didn’t go through. Nothing of yours is
          lost. Update your payment method to carry on, or cancel.
        </Notice>
      );
  }
}

export function PlanSummary({
  plan,
  source,
  subscription,
  paidUntil,
  graceUntil,
  children,
}: PlanSummaryProps): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4 paper-card p-5">
      <p className="font-display text-2xl font-semibold text-felt">
        You have the {PLAN_TITLES[plan]} plan
      </p>
      {SOURCES[source] && <p>{SOURCES[source]}</p>}
      {subscription && <SubscriptionStatus {...subscription} />}
      {subscription?.isCanceled && subscription.stage !== "ends" && (
        <p>You have canceled, so it won’t renew.</p>
      )}
      {!subscription && paidUntil && (
        <Notice>
          Your last payment came after your plan had ended, so you have it again until{" "}
          <LocalDate iso={paidUntil} />. It won’t renew. To carry on, choose a plan then.
        </Notice>
      )}
      {!subscription && graceUntil && (
        <Notice tone="problem">
          Your last payment didn’t go through, and we have stopped trying. Everything keeps working
          until <LocalDate iso={graceUntil} />. To carry on after that, choose a plan below.
        </Notice>
      )}
      <div className="flex flex-wrap gap-3 empty:hidden">{children}</div>
    </div>
  );
}
