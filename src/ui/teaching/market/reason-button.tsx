import type { ReactNode } from "react";
import { reasonInput } from "@/server/teaching/market/inputs";
import { TextArea } from "@/ui/kit/forms/field";
import { FormButton } from "@/ui/platform/forms/form-dialog";

type ReasonButtonProps = {
  title: string;
  hint: string;
  submitLabel: string;
  perform: (reason: string) => Promise<unknown>;
  onDone?: () => void;
  children: ReactNode;
};

/** For what needs a reason given first. */
export function ReasonButton({ hint, perform, children, ...dialog }: ReasonButtonProps): ReactNode {
  return (
    <FormButton
      {...dialog}
      opener={children}
      schema={reasonInput}
      perform={({ reason }) => perform(reason)}
    >
      {(fields) => <TextArea label="The reason" hint={hint} field={fields.reason} rows={4} />}
    </FormButton>
  );
}
