import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, currentProfile, orRefusalPage } from "@/server/api/pages";
import { BillingOffNotice } from "@/ui/business/billing/billing-off-notice";
import { BillingScreen } from "@/ui/business/billing/billing-screen";
import { Page } from "@/ui/kit/page";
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
  return (
    <Page {...HEADING}>
      <BillingScreen
        list={list}
        billing={billing}
        suggested={suggested}
        hasCheckedOut={Boolean(checkout)}
        wasTeacher={profile.isTeacher}
      />
    </Page>
  );
}
