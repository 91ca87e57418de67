import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { ButtonLink } from "@/ui/kit/button";
import { Notice } from "@/ui/kit/notice";
import { Page } from "@/ui/kit/page";
import { Row, Rows } from "@/ui/kit/rows";
import { Empty } from "@/ui/kit/states";
import { LeaveStaff } from "./staff";
import { ROLE_NAMES } from "./wording";

type OwnOrganizationsProps = {
  organizations: Outputs["organizations"]["mine"];
  hasClosedOne: boolean;
};

export function OwnOrganizations({
  organizations,
  hasClosedOne,
}: OwnOrganizationsProps): ReactNode {
  return (
    <Page
      title="Your organizations"
      actions={
        <ButtonLink href="/organizations/new" variant="secondary">
          Set up an organization
        </ButtonLink>
      }
    >
      {hasClosedOne && <Notice tone="success">The organization is closed.</Notice>}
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
