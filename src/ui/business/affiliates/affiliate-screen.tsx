import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Notice } from "@/ui/kit/notice";
import { NarrowPage, Page, Section, SecondaryLink } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { ApplicationForm, CodeForm, PayToForm } from "./affiliate-forms";
import { Earnings, MonthCharts } from "./earnings";
import { LedgerTable } from "./ledger-table";
import { LinkCard } from "./link-card";

type AffiliateScreenProps = { ledger: Outputs["affiliates"]["ledger"]; sendsMail: boolean };

const TERMS = <SecondaryLink href="/affiliates/terms">Read the terms for affiliates</SecondaryLink>;

export function AffiliateScreen({ ledger, sendsMail }: AffiliateScreenProps): ReactNode {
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
          {sendsMail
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
