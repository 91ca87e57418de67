import type { ReactNode } from "react";
import { questionInput } from "@/server/teaching/questions/inputs";
import { Choices } from "@/ui/kit/forms/choices";
import { TextField } from "@/ui/kit/forms/field";
import { useTRPCClient } from "@/ui/platform/api";
import { FormDialog } from "@/ui/platform/forms/form-dialog";
import type { Replay } from "../replay";

const QUESTION = questionInput.pick({ classId: true, note: true }).partial();

type QuestionDialogProps = {
  decision: { replayId: string; moveIndex: number };
  classes: Replay["classes"];
  onSent: () => void;
  onClose: () => void;
};

export function QuestionDialog({
  decision,
  classes,
  onSent,
  onClose,
}: QuestionDialogProps): ReactNode {
  const api = useTRPCClient();
  const firstClassId = classes[0]?.id ?? "";
  return (
    <FormDialog
      title="Ask my teacher"
      submitLabel="Send"
      schema={QUESTION}
      perform={({ classId = firstClassId, note }) =>
        api.questions.ask.mutate({ ...decision, classId, note })
      }
      onDone={onSent}
      onClose={onClose}
    >
      {(fields) => (
        <>
          <p>Your teacher will see these tiles and the move. The reply will be under Replays.</p>
          {classes.length > 1 && (
            <Choices
              legend="Which class?"
              field={fields.classId}
              choices={classes.map(({ id, name }) => ({ value: id, label: name }))}
              defaultValue={firstClassId}
            />
          )}
          <TextField label="A note, if you like" field={fields.note} />
        </>
      )}
    </FormDialog>
  );
}
