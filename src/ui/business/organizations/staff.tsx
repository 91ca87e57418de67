"use client";

import { MailPlus } from "lucide-react";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { inviteStaffInput } from "@/server/business/organizations/inputs";
import { Choices } from "@/ui/kit/forms/choices";
import { TextField } from "@/ui/kit/forms/field";
import { Section } from "@/ui/kit/page";
import { Rows, Row } from "@/ui/kit/rows";
import { ActionButton, ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/forms/form-dialog";
import { InvitationLink } from "@/ui/platform/invitation-link";
import { useSendsMail } from "@/ui/platform/school-mail";
import { ROLE_NAMES } from "./wording";

type StaffList = Outputs["organizations"]["staff"];
type StaffContext = { organizationId: string; isOwner: boolean };

const ROLES = [
  { value: "teacher", label: "Teacher", detail: "Makes and teaches the organization’s classes." },
  {
    value: "administrator",
    label: "Administrator",
    detail: "Also handles seats, orders and reports.",
  },
] as const;

export function OrganizationStaff({
  staff,
  invitations,
  ...place
}: StaffList & StaffContext): ReactNode {
  const api = useTRPCClient();
  const { organizationId } = place;
  return (
    <>
      <Section title="Staff" actions={<Invite {...place} />}>
        <p className="text-ink-soft">Staff use no seat.</p>
        <Rows>
          {staff.map((member) => (
            <Row
              key={member.personId}
              title={member.isYou ? `${member.name} (you)` : member.name}
              detail={[ROLE_NAMES[member.role], member.email].filter(Boolean).join(" · ")}
            >
              {member.mayChange && <StaffActions member={member} {...place} />}
            </Row>
          ))}
        </Rows>
      </Section>
      {invitations.length > 0 && (
        <Section title="Invited">
          <Rows>
            {invitations.map(({ id: invitationId, address, role, expired, mayChange }) => (
              <Row
                key={invitationId}
                title={address}
                detail={`${ROLE_NAMES[role]} · ${expired ? "The link has expired. Invite this address again." : "Not yet accepted"}`}
              >
                {mayChange && (
                  <ActionButton
                    variant="secondary"
                    perform={() =>
                      api.organizations.cancelInvitation.mutate({ organizationId, invitationId })
                    }
                  >
                    Cancel the invitation
                  </ActionButton>
                )}
              </Row>
            ))}
          </Rows>
        </Section>
      )}
    </>
  );
}

/** Only the owner chooses a role. */
const invitationForm = inviteStaffInput
  .pick({ email: true })
  .extend({ role: inviteStaffInput.shape.role.default("teacher") });

function Invite({ organizationId, isOwner }: StaffContext): ReactNode {
  const api = useTRPCClient();
  const sendsMail = useSendsMail();
  return (
    <FormButton
      variant="primary"
      opener={
        <>
          <MailPlus /> Invite someone
        </>
      }
      title={isOwner ? "Invite someone" : "Invite a teacher"}
      submitLabel={sendsMail ? "Send the invitation" : "Make the invitation"}
      schema={invitationForm}
      perform={(values) => api.organizations.invite.mutate({ organizationId, ...values })}
      afterwards={({ link }) => <InvitationLink link={link} />}
    >
      {(fields) => (
        <>
          <TextField label="E-mail address" field={fields.email} type="email" autoComplete="off" />
          {isOwner && (
            <Choices legend="Role" field={fields.role} choices={ROLES} defaultValue="teacher" />
          )}
        </>
      )}
    </FormButton>
  );
}

function StaffActions({
  organizationId,
  isOwner,
  member: { personId, name, role },
}: StaffContext & { member: StaffList["staff"][number] }): ReactNode {
  const api = useTRPCClient();
  const who = { organizationId, personId };
  const otherRole = role === "teacher" ? "administrator" : "teacher";
  return (
    <>
      {isOwner && (
        <>
          <ActionButton
            variant="secondary"
            size="compact"
            perform={() => api.organizations.changeRole.mutate({ ...who, role: otherRole })}
          >
            Make {otherRole}
          </ActionButton>
          <ConfirmedActionButton
            size="compact"
            question={`Hand the organization to ${name}?`}
            consequence="You stay on as an administrator. Only the new owner can hand it back."
            confirmLabel="Hand it over"
            perform={() => api.organizations.handOver.mutate(who)}
          >
            Make owner
          </ConfirmedActionButton>
        </>
      )}
      <ConfirmedActionButton
        size="compact"
        question={`Remove ${name} from the staff?`}
        consequence="The classes stay with the organization. Any that has no other teacher goes to its owner."
        confirmLabel="Remove from the staff"
        perform={() => api.organizations.removeStaff.mutate(who)}
      >
        Remove
      </ConfirmedActionButton>
    </>
  );
}

export function LeaveStaff({ id, name }: { id: string; name: string }): ReactNode {
  const api = useTRPCClient();
  return (
    <ConfirmedActionButton
      question={`Leave the staff of ${name}?`}
      consequence="The classes that you taught for it stay with the organization, and you will no longer see them."
      confirmLabel="Leave the staff"
      perform={() => api.organizations.leave.mutate({ organizationId: id })}
    >
      Leave
    </ConfirmedActionButton>
  );
}
