import type { Metadata } from "next";
import type { ReactNode } from "react";
import { tokenOf, type TokenPageProps } from "@/app/token-page";
import { ownAccount } from "@/app/visitor";
import { SwitchPerson } from "@/client/accounts/sign-out-button";
import { StaffAccount } from "@/client/accounts/staff-account";
import { AcceptInvitation } from "@/client/organizations/joining";
import { ROLE_NAMES } from "@/components/organizations/wording";
import { NarrowPage, SideDoor } from "@/components/ui/page";
import { api, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Your invitation" };

export default async function InvitationPage(props: TokenPageProps): Promise<ReactNode> {
  const token = (await tokenOf(props)) ?? "";
  const invitation = await orRefusalPage(api.organizations.invitation({ token }));
  if (!invitation) {
    return (
      <NarrowPage
        title="This invitation has closed"
        lead="It has been used or canceled, or it is too old. Whoever invited you can send a new one."
        footer={<SideDoor href="/organizations/mine">Your organizations</SideDoor>}
      />
    );
  }
  const account = await ownAccount();
  return (
    <NarrowPage
      title={`Join ${invitation.organizationName}`}
      lead={`You are invited to its staff, as ${ROLE_NAMES[invitation.role].toLowerCase()}.`}
    >
      {account ? (
        <>
          <AcceptInvitation token={token} name={account.name} />
          <SwitchPerson to={`/organizations/invitation?token=${token}`} />
        </>
      ) : (
        <StaffAccount />
      )}
    </NarrowPage>
  );
}
