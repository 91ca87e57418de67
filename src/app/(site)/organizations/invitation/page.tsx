import type { Metadata } from "next";
import type { ReactNode } from "react";
import { tokenOf, type TokenPageProps } from "@/app/token-page";
import { ownAccount } from "@/app/visitor";
import { api, orRefusalPage } from "@/server/api/pages";
import { AcceptOrganizationInvitation } from "@/ui/business/organizations/members/joining";
import { ROLE_NAMES } from "@/ui/business/organizations/wording";
import { Notice } from "@/ui/kit/notice";
import { NarrowPage, SecondaryLink } from "@/ui/kit/page";
import { SwitchPerson } from "@/ui/people/accounts/sign-out-button";
import { StaffAccount } from "@/ui/people/accounts/staff-account";

export const metadata: Metadata = { title: "Your invitation" };

export default async function InvitationPage(props: TokenPageProps): Promise<ReactNode> {
  const token = (await tokenOf(props)) ?? "";
  const invitation = await orRefusalPage(api.organizations.invitation({ token }));
  if (!invitation) {
    return (
      <NarrowPage
        title="This invitation has closed"
        lead="It has been used or canceled, or it is too old. Whoever invited you can send a new one."
        footer={<SecondaryLink href="/organizations/mine">Your organizations</SecondaryLink>}
      />
    );
  }
  const account = await ownAccount();
  const { address, role } = invitation;
  const isFromElsewhere = account?.email?.address !== address;
  return (
    <NarrowPage
      title={`Join ${invitation.organizationName}`}
      lead={`You are invited to its staff, as ${ROLE_NAMES[role].toLowerCase()}.`}
    >
      {account ? (
        <>
          {isFromElsewhere && (
            <Notice>
              This invitation was sent to {address}, and you are signed in with another address.{" "}
              {role === "teacher"
                ? "If you accept, the administrators will see yours."
                : "Please sign in with that one, or ask the owner to invite yours."}
            </Notice>
          )}
          {(!isFromElsewhere || role === "teacher") && (
            <AcceptOrganizationInvitation token={token} name={account.name} />
          )}
          <SwitchPerson to={`/organizations/invitation?token=${token}`} />
        </>
      ) : (
        <StaffAccount email={address} />
      )}
    </NarrowPage>
  );
}
