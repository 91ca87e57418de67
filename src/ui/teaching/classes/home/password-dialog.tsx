import type { ReactNode } from "react";
import { takePasswordInput } from "@/server/people/accounts/inputs";
import { EmailField, PasswordField } from "@/ui/people/accounts/account-fields";
import { useTRPCClient } from "@/ui/platform/api";
import { FormDialog } from "@/ui/platform/forms/form-dialog";

export function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const api = useTRPCClient();
  return (
    <FormDialog
      title="Use e-mail and a password"
      submitLabel="Save"
      schema={takePasswordInput}
      perform={(typed) => api.accounts.takePassword.mutate(typed)}
      onClose={onClose}
    >
      {(fields) => (
        <>
          <p>These will take the place of your code. All your progress stays.</p>
          <EmailField field={fields.email} />
          <PasswordField field={fields.password} isNew />
        </>
      )}
    </FormDialog>
  );
}
