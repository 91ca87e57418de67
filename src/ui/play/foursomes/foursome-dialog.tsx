import type { ReactNode } from "react";
import { foursomeInput } from "@/server/play/foursomes/inputs";
import { CheckList, TextField } from "@/ui/kit/forms/field";
import { useTRPCClient } from "@/ui/platform/api";
import { FormDialog } from "@/ui/platform/forms/form-dialog";

type FoursomeDialogProps = { times: readonly string[]; onClose: () => void };

export function FoursomeDialog({ times, onClose }: FoursomeDialogProps): ReactNode {
  const api = useTRPCClient();
  return (
    <FormDialog
      title="Find me a foursome"
      submitLabel="Put me on the list"
      schema={foursomeInput}
      perform={(wish) => api.foursomes.ask.mutate(wish)}
      onClose={onClose}
    >
      {(fields) => (
        <>
          <CheckList
            legend="When could you play?"
            field={fields.times}
            choices={times.map((time) => ({ value: time, label: time }))}
          />
          <TextField
            label="How can they reach you?"
            hint="A phone number or an e-mail address. Only the others in your foursome will see it."
            field={fields.contact}
          />
        </>
      )}
    </FormDialog>
  );
}
