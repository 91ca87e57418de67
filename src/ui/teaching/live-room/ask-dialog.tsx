"use client";

import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/kit/button";
import { Dialog } from "@/ui/kit/dialog";
import { Choices } from "@/ui/kit/forms/choices";
import { Form } from "@/ui/kit/forms/form";
import { useTRPCClient } from "@/ui/platform/api";
import { useCommand, type HandChoices } from "./use-room";

type AskDialogProps = { classId: string; hands: HandChoices; onClose: () => void };

export function AskDialog({ classId, hands, onClose }: AskDialogProps): ReactNode {
  const api = useTRPCClient();
  const { send, busy, problem } = useCommand();
  return (
    <Dialog title="Ask the room" onClose={onClose}>
      <p>
        The tables pause, and everyone gets the same tiles and one question: what would you do? Use
        one of your set hands, or any decision in the debrief.
      </p>
      {hands.length === 0 ? (
        <ButtonLink href="/set-hands">Make a set hand</ButtonLink>
      ) : (
        <Form
          submitLabel="Ask everyone"
          onSubmit={(field) =>
            send(api.room.ask.mutate({ classId, source: { setHandId: field("hand") } }), onClose)
          }
          busy={busy}
          problem={problem}
        >
          <Choices
            legend="Which set hand?"
            name="hand"
            defaultValue={hands[0]?.id}
            choices={hands.map(({ id, title }) => ({ value: id, label: title }))}
          />
        </Form>
      )}
    </Dialog>
  );
}
