import type { ReactNode } from "react";
import { TextArea } from "@/ui/kit/forms/field";
import { FormButton } from "@/ui/platform/form-dialog";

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
    <FormButton {...dialog} opener={children} perform={(field) => perform(field("reason"))}>
      <TextArea label="The reason" hint={hint} name="reason" rows={4} maxLength={500} />
    </FormButton>
  );
}
