import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { LeaveStaff } from "@/ui/business/organizations/staff";
import { ROLE_NAMES } from "@/ui/business/organizations/wording";
import { ButtonLink } from "@/ui/kit/button";
import { Notice } from "@/ui/kit/notice";
import { Page } from "@/ui/kit/page";
import { Row, Rows } from "@/ui/kit/rows";
import { Empty } from "@/ui/kit/states";

export const metadata: Metadata = { title: "Your organizations" };

export default async function OwnOrganizationsPage({
  searchParams,
}: RouteProps<never, "closed">): Promise<ReactNode> {
  const organizations = await orRefusalPage(api.organizations.mine());
  const { closed } = await searchParams;
  return (
    <Page
      title="Your organizations"
      actions={
        <ButtonLink href="/organizations/new" variant="secondary">
          Set up an organization
        </ButtonLink>
      }
    >
      {closed && <Notice tone="success">The organization is closed.</Notice>}
      {organizations.length === 0 && (
        <Empty title="You aren’t on any organization’s staff">
          Set one up, or ask its administrator to invite you.
        </Empty>
      )}
      <Rows>
        {organizations.map(({ id, name, role }) => (
          <Row key={id} title={name} detail={ROLE_NAMES[role]}>
            {role === "teacher" ? (
              <ButtonLink href="/classes">Your classes</ButtonLink>
            ) : (
              <ButtonLink href={`/organizations/${id}`}>Dashboard</ButtonLink>
            )}
            {role !== "owner" && <LeaveStaff id={id} name={name} />}
          </Row>
        ))}
      </Rows>
    </Page>
  );
}
