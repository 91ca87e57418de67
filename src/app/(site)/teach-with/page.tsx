import type { Metadata } from "next";
import type { ReactNode } from "react";
import { tokenOf, type TokenPageProps } from "@/app/token-page";
import { ownAccount } from "@/app/visitor";
import { api, orRefusalPage } from "@/server/api/pages";
import { NarrowPage, SecondaryLink } from "@/ui/kit/page";
import { StaffAccount } from "@/ui/people/accounts/staff-account";
import { AcceptInvitation } from "@/ui/teaching/classes/staff/accept-invitation";
import { ROLES } from "@/ui/teaching/classes/staff/staff-roles";

export const metadata: Metadata = { title: "An invitation to teach", robots: { index: false } };

export default async function TeachWithPage(props: TokenPageProps): Promise<ReactNode> {
  const token = (await tokenOf(props)) ?? "";
  const invitation = await orRefusalPage(api.staff.invitation({ token }));
  if (!invitation) {
    return (
      <NarrowPage
        title="This invitation is closed"
        lead="It has been used, been withdrawn or run out. Please ask the teacher for a new one."
        footer={<SecondaryLink href="/classes">Go to your classes</SecondaryLink>}
      />
    );
  }

  const { className, role, address } = invitation;
  const account = await ownAccount();
  return (
    <NarrowPage
      title={`${role === "helper" ? "Help with" : "Co-teach"} ${className}`}
      lead={ROLES[role].detail}
    >
      {account ? (
        <AcceptInvitation token={token} name={account.name} />
      ) : (
        <StaffAccount email={address} />
      )}
    </NarrowPage>
  );
}
