"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Section } from "@/ui/kit/page";
import { Row, Rows } from "@/ui/kit/rows";
import { ActionButton, ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { InviteStaff } from "./invite-staff";
import { ROLES } from "./staff-roles";

type ClassStaffList = Outputs["staff"]["list"];
type ClassStaffListProps = {
  classId: string;
  staff: ClassStaffList;
  isTeacher: boolean;
  archived: boolean;
};

export function ClassStaff({
  classId,
  staff,
  isTeacher,
  archived,
}: ClassStaffListProps): ReactNode {
  const api = useTRPCClient();
  return (
    <Section
      title="Teachers and helpers"
      actions={isTeacher && !archived && <InviteStaff classId={classId} />}
    >
      <Rows>
        {staff.members.map((member) => (
          <Row
            key={member.id}
            title={member.isYou ? `${member.name} (you)` : member.name}
            detail={member.isOwner ? "Teacher" : ROLES[member.role].label}
          >
            {!member.isOwner && member.isYou && <Leave classId={classId} personId={member.id} />}
            {!member.isOwner && !member.isYou && isTeacher && (
              <ChangeMember classId={classId} member={member} />
            )}
          </Row>
        ))}
        {staff.invitations.map(({ id: invitationId, address, role, expired }) => (
          <Row
            key={invitationId}
            title={address}
            detail={`${ROLES[role].label}, ${expired ? "whose invitation has run out" : "invited"}`}
          >
            <ActionButton
              variant="secondary"
              perform={() => api.staff.withdraw.mutate({ classId, invitationId })}
            >
              Withdraw
            </ActionButton>
          </Row>
        ))}
      </Rows>
      <p className="max-w-prose text-ink-soft">{ROLES.helper.detail}</p>
    </Section>
  );
}

type ChangeMemberProps = { classId: string; member: ClassStaffList["members"][number] };

function ChangeMember({ classId, member: { id, name, role } }: ChangeMemberProps): ReactNode {
  const api = useTRPCClient();
  const member = { classId, personId: id };
  const other = role === "helper" ? "teacher" : "helper";
  return (
    <>
      <ActionButton
        variant="secondary"
        perform={() => api.staff.setRole.mutate({ ...member, role: other })}
      >
        Make a {ROLES[other].label.toLowerCase()}
      </ActionButton>
      <ConfirmedActionButton
        question={`Remove ${name}?`}
        consequence="This class will close to them at once. Any notes they wrote will stay."
        confirmLabel="Remove"
        perform={() => api.staff.remove.mutate(member)}
      >
        Remove
      </ConfirmedActionButton>
    </>
  );
}

function Leave(member: { classId: string; personId: string }): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();

  async function leave(): Promise<void> {
    await api.staff.remove.mutate(member);
    router.replace("/classes");
  }

  return (
    <ConfirmedActionButton
      question="Leave this class?"
      consequence="You will need a new invitation to come back."
      confirmLabel="Leave"
      perform={leave}
    >
      Leave this class
    </ConfirmedActionButton>
  );
}
