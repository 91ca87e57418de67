import { UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { Choices } from "@/ui/kit/forms/choices";
import { TextField } from "@/ui/kit/forms/field";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/form-dialog";
import { InvitationLink } from "@/ui/platform/invitation-link";
import { useSendsMail } from "@/ui/platform/school-mail";
import { ROLES } from "./staff-roles";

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
      perform={(field) => {
        const role = field("role") === "helper" ? "helper" : "teacher";
        return api.staff.invite.mutate({ classId, address: field("address"), role });
      }}
      afterwards={({ link }) => <InvitationLink link={link} />}
    >
      <TextField label="E-mail address" name="address" type="email" autoComplete="off" />
      <Choices legend="As a" name="role" choices={Object.values(ROLES)} defaultValue="teacher" />
    </FormButton>
  );
}
