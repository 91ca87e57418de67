import { UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { Choices } from "@/components/ui/choices";
import { LinkToCopy } from "@/components/ui/copying";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useTRPCClient } from "../api";
import { FormButton } from "../form-dialog";
import { ROLES } from "./staff-roles";

export function InviteStaff({ classId }: { classId: string }): ReactNode {
  const api = useTRPCClient();
  return (
    <FormButton
      variant="primary"
      opener={
        <>
          <UserPlus /> Invite someone
        </>
      }
      title="Invite someone"
      submitLabel="Send the invitation"
      perform={(field) => {
        const role = field("role") === "helper" ? "helper" : "teacher";
        return api.staff.invite.mutate({ classId, address: field("address"), role });
      }}
      afterwards={({ link }) => (
        <>
          <Notice tone="success">The invitation is on its way.</Notice>
          <LinkToCopy
            label="Invitation link"
            hint="You can also pass this on yourself. It works once, for whoever opens it."
            link={link}
          />
        </>
      )}
    >
      <TextField label="E-mail address" name="address" type="email" autoComplete="off" />
      <Choices legend="As a" name="role" choices={Object.values(ROLES)} defaultValue="teacher" />
    </FormButton>
  );
}
