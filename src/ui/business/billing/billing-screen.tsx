import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Notice } from "@/ui/kit/notice";
import { Section, SecondaryLink } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { ConfirmingPayment, RefreshMenu } from "./after-checkout";
import { BillingAddress } from "./billing-address";
import { ChoosePlan } from "./choose-plan";
import { DemoBillingNotice } from "./demo-billing-notice";
import { PlanActions } from "./plan-actions";
import { PlanSummary } from "./plan-summary";
import { choiceTitle, type PaidPlan } from "./plans";
import { Receipts } from "./receipts";
import { Upgrade } from "./upgrade";
import { Usage } from "./usage";

type BillingScreenProps = {
  list: Outputs["billing"]["prices"];
  billing: Outputs["billing"]["mine"];
  suggested: PaidPlan;
  hasCheckedOut: boolean;
  /** As of the start of this request, before any checkout was applied. */
  wasTeacher: boolean;
};

export function BillingScreen({
  list,
  billing,
  suggested,
  hasCheckedOut,
  wasTeacher,
}: BillingScreenProps): ReactNode {
  const { subscription, usage, invoices, isConfirming } = billing;

  return (
    <>
      {list.mode === "demo" && <DemoBillingNotice />}
      {hasCheckedOut && billing.plan === "teacher" && !wasTeacher && <RefreshMenu />}
      {hasCheckedOut && subscription?.stage === "renews" && (
        <Notice tone="success">Thank you! Your plan is ready.</Notice>
      )}
      {isConfirming ? (
        <ConfirmingPayment page="/account/billing" />
      ) : (
        <div className="grid grid-cols-1 gap-5 lg:auto-cols-fr lg:grid-flow-col">
          <PlanSummary {...billing}>
            {subscription && (
              <PlanActions stage={subscription.stage} isCanceled={subscription.isCanceled} />
            )}
          </PlanSummary>
          {usage.length > 0 && <Usage usage={usage} />}
        </div>
      )}
      {subscription && <BillingAddress addresses={billing.addresses} />}
      {!subscription && !isConfirming && (
        <Section
          title="Choose a plan"
          actions={<SecondaryLink href="/pricing">Compare the plans</SecondaryLink>}
        >
          <ChoosePlan {...list} {...billing} suggested={suggested} />
        </Section>
      )}
      {subscription && subscription.upgrades.length > 0 && (
        <Section title="Change your plan">
          <div className="grid grid-cols-1 gap-5 md:grid-cols-3">
            {subscription.upgrades.map((choice) => (
              <Upgrade key={choiceTitle(choice)} choice={choice} prices={list.prices} />
            ))}
          </div>
        </Section>
      )}
      {invoices.length > 0 && (
        <Section id="payments" title="Payments">
          <Receipts invoices={invoices} />
          <Pager paging={billing.paging} name="payments" noun="payments" />
        </Section>
      )}
    </>
  );
}
