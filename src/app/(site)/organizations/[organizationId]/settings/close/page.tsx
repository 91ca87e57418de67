import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api, orRefusalPage } from "@/server/api/pages";
import { CloseOrganization } from "@/ui/business/organizations/close-organization";
import { ClosingEffects } from "@/ui/business/organizations/closing-effects";
import { Notice } from "@/ui/kit/notice";
import { Section, SecondaryLink } from "@/ui/kit/page";
import { overviewOf, type OrganizationPageProps } from "../../organization-page";

export const metadata: Metadata = { title: "Close the organization" };

export default async function ClosePage({ params }: OrganizationPageProps): Promise<ReactNode> {
  const { id: organizationId, name } = await overviewOf((await params).organizationId);
  const closing = await orRefusalPage(api.organizations.closing({ organizationId }));
  const { isSelling } = await api.orders.offer();
  const home = `/organizations/${organizationId}`;
  return (
    <Section title={`Close ${name}?`}>
      <div className="grid max-w-2xl grid-cols-1 gap-5 paper-card p-5">
        {closing.isAwaitingDebit ? (
          <Notice>
            A payment for seats is on its way from your bank, and can’t be stopped. Closing now
            would leave you paying for seats that you never get. Please come back in a few days,
            when it has settled.
          </Notice>
        ) : (
          <>
            <p>This can’t be undone. Here is what happens.</p>
            <ClosingEffects {...closing} isSelling={isSelling} />
            <CloseOrganization organizationId={organizationId} />
          </>
        )}
      </div>
      <SecondaryLink href={`${home}/reports`}>Download your reports first</SecondaryLink>
      <SecondaryLink href={`${home}/staff`}>Hand it over to someone else instead</SecondaryLink>
    </Section>
  );
}
