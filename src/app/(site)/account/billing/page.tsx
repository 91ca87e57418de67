import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, currentProfile, orRefusalPage } from "@/server/api/pages";
import { ConfirmingPayment, RefreshMenu } from "@/ui/business/billing/after-checkout";
import { BillingAddress } from "@/ui/business/billing/billing-address";
import { BillingOffNotice } from "@/ui/business/billing/billing-off-notice";
import { ChoosePlan } from "@/ui/business/billing/choose-plan";
import { DemoBillingNotice } from "@/ui/business/billing/demo-billing-notice";
import { PlanActions } from "@/ui/business/billing/plan-actions";
import { PlanSummary } from "@/ui/business/billing/plan-summary";
import { choiceTitle } from "@/ui/business/billing/plans";
import { Receipts } from "@/ui/business/billing/receipts";
import { Upgrade } from "@/ui/business/billing/upgrade";
import { Usage } from "@/ui/business/billing/usage";
import { Notice } from "@/ui/kit/notice";
import { Page, Section, SecondaryLink } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { AccountRequired } from "@/ui/people/accounts/account-required";

export const metadata: Metadata = { title: "Plan and billing" };

const HEADING = { title: "Plan and billing", back: { href: "/account", label: "Your account" } };

export default async function BillingPage({
  searchParams,
}: RouteProps<never, "plan" | "checkout" | "portal" | "payments">): Promise<ReactNode> {
  const { plan, checkout, portal, payments } = await searchParams;
  const profile = await currentProfile();
  const list = await api.billing.prices();
  if (list.mode === "selfHosted") {
    return (
      <Page {...HEADING}>
        <BillingOffNotice />
      </Page>
    );
  }

  const suggested = (plan ? plan === "teacher" : profile?.isTeacher) ? "teacher" : "player";
  if (!profile || profile.isGuest) {
    return (
      <AccountRequired
        why="A plan belongs to an account, so that it is yours on any device."
        usualRole={suggested === "teacher" ? "teacher" : "learner"}
        next={`/account/billing?plan=${suggested}`}
      />
    );
  }

  // The buyer may be back before Stripe's event arrives. If this fails, that event does the same
  // work.
  if (checkout) await api.billing.checkedOut().catch(() => undefined);
  else if (portal) await api.billing.refresh().catch(() => undefined);
  const billing = await orRefusalPage(api.billing.mine({ page: optionalNumber(payments) }));
  const { subscription, usage, invoices, isConfirming } = billing;

  return (
    <Page {...HEADING}>
      {list.mode === "demo" && <DemoBillingNotice />}
      {checkout && billing.plan === "teacher" && !profile.isTeacher && <RefreshMenu />}
      {checkout && subscription?.standing === "renews" && (
        <Notice tone="success">Thank you! Your plan is ready.</Notice>
      )}
      {isConfirming ? (
        <ConfirmingPayment page="/account/billing" />
      ) : (
        <div className="grid grid-cols-1 gap-5 lg:auto-cols-fr lg:grid-flow-col">
          <PlanSummary {...billing}>
            {subscription && (
              <PlanActions standing={subscription.standing} isCanceled={subscription.isCanceled} />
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
    </Page>
  );
}
