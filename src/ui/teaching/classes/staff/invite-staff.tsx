import { UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { inviteStaffInput } from "@/server/teaching/classes/staff/inputs";
import { Choices } from "@/ui/kit/forms/choices";
import { TextField } from "@/ui/kit/forms/field";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/forms/form-dialog";
import { InvitationLink } from "@/ui/platform/invitation-link";
import { useSendsMail } from "@/ui/platform/school-mail";
import { ROLES } from "./staff-roles";

const invitationForm = inviteStaffInput.omit({ classId: true });

export function InviteStaff({ classId }: { classId: string }): ReactNode {
  const api = useTRPCClient();
  const sendsMail = useSendsMail();
  return (
    <FormButton
      variant="primary"
      opener={
        <>
          <UserPlus /> Invite someone
        </>
      }
      title="Invite someone"
      submitLabel={sendsMail ? "Send the invitation" : "Make the invitation"}
      schema={invitationForm}
      perform={(values) => api.staff.invite.mutate({ classId, ...values })}
      afterwards={({ link }) => <InvitationLink link={link} />}
    >
      {(fields) => (
        <>
          <TextField
            label="E-mail address"
            field={fields.address}
            type="email"
            autoComplete="off"
          />
          <Choices
            legend="As a"
            field={fields.role}
            choices={Object.values(ROLES)}
            defaultValue="teacher"
          />
        </>
      )}
    </FormButton>
  );
}
