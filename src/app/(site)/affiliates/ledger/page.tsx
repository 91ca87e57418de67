import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, currentProfile, orRefusalPage } from "@/server/api/pages";
import { siteSettings } from "@/server/api/public-pages";
import { ApplicationForm, CodeForm, PayToForm } from "@/ui/business/affiliates/affiliate-forms";
import { Earnings, MonthCharts } from "@/ui/business/affiliates/earnings";
import { LedgerTable } from "@/ui/business/affiliates/ledger-table";
import { LinkCard } from "@/ui/business/affiliates/link-card";
import { Notice } from "@/ui/kit/notice";
import { NarrowPage, Page, Section, SecondaryLink } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { AccountRequired } from "@/ui/people/accounts/account-required";

export const metadata: Metadata = { title: "Your affiliate account" };

const TERMS = <SecondaryLink href="/affiliates/terms">Read the terms for affiliates</SecondaryLink>;

export default async function LedgerPage({
  searchParams,
}: RouteProps<never, "ledger">): Promise<ReactNode> {
  const page = optionalNumber((await searchParams).ledger);
  const profile = await currentProfile();
  if (!(await api.affiliates.terms()).isOpen) redirect("/affiliates");
  if (!profile || profile.isGuest) {
    const why = "Your code and your earnings will belong to it.";
    return <AccountRequired why={why} usualRole="teacher" next="/affiliates/ledger" />;
  }

  const ledger = await orRefusalPage(api.affiliates.ledger({ page }));
  if (!ledger || ledger.status === "declined") {
    return (
      <NarrowPage title="Apply to be an affiliate" footer={TERMS}>
        {ledger && (
          <Notice>We couldn’t take you on last time. You are welcome to apply again.</Notice>
        )}
        <ApplicationForm audience={ledger?.audience} payTo={ledger?.payTo} />
      </NarrowPage>
    );
  }
  if (ledger.status === "applied") {
    return (
      <NarrowPage title="Thank you for applying" footer={TERMS}>
        <p>
          A person reads each application.{" "}
          {siteSettings().sendsMail
            ? "We will e-mail you, and then you can choose your code."
            : "This school sends no e-mail, so look here again for the answer."}
        </p>
      </NarrowPage>
    );
  }
  if (ledger.status === "approved" && !ledger.link) {
    return (
      <NarrowPage title="You are approved" lead="Now choose your code." footer={TERMS}>
        <CodeForm />
      </NarrowPage>
    );
  }

  return (
    <Page title="Your affiliate account" actions={TERMS}>
      {ledger.link ? (
        <LinkCard {...ledger.link} />
      ) : (
        <Notice>
          Your code is closed to new buyers. You still earn on the plans that you brought.
        </Notice>
      )}
      <Earnings totals={ledger.totals} />
      <Section title="Month by month">
        <MonthCharts months={ledger.months} />
      </Section>
      <Section id="ledger" title="Ledger">
        <LedgerTable entries={ledger.entries} />
        <Pager paging={ledger.paging} name="ledger" noun="lines" />
      </Section>
      <Section title="Payouts">
        <div className="max-w-2xl paper-card p-5">
          <PayToForm payTo={ledger.payTo} />
        </div>
      </Section>
    </Page>
  );
}
