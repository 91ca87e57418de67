"use client";

import { Pencil, Play, Shapes, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { seatName } from "@/engine/game/rules";
import type { Outputs } from "@/server/api/root";
import { describeHandInput } from "@/server/play/set-hands/inputs";
import { ButtonLink } from "@/ui/kit/button";
import { TextArea, TextField } from "@/ui/kit/forms/field";
import { PrintButton } from "@/ui/kit/print-button";
import { ActionButton, ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/forms/form-dialog";

export function SetHandActions({ hand }: { hand: Outputs["setHands"]["get"] }): ReactNode {
  const { id: setHandId, title, note, seat, arrangement } = hand;
  const api = useTRPCClient();
  const router = useRouter();

  async function play(): Promise<void> {
    router.push(`/tables/${(await api.setHands.play.mutate({ setHandId })).tableId}`);
  }

  async function remove(): Promise<void> {
    await api.setHands.delete.mutate({ setHandId });
    router.replace("/set-hands");
  }

  return (
    <>
      <PrintButton />
      <ActionButton variant="secondary" perform={play}>
        <Play /> Try it as {seatName(seat)}
      </ActionButton>
      {arrangement && (
        <ButtonLink variant="secondary" href={`/set-hands/${setHandId}/tiles`}>
          <Shapes /> Change the tiles
        </ButtonLink>
      )}
      <FormButton
        opener={
          <>
            <Pencil /> Title and note
          </>
        }
        title="Title and note"
        submitLabel="Save"
        schema={describeHandInput}
        perform={(values) => api.setHands.describe.mutate({ setHandId, ...values })}
      >
        {(fields) => (
          <>
            <TextField label="Title" field={fields.title} defaultValue={title} />
            <TextArea
              label="Note"
              hint="If you publish this hand on the market, its note goes with it."
              field={fields.note}
              rows={4}
              defaultValue={note}
            />
          </>
        )}
      </FormButton>
      <ConfirmedActionButton
        perform={remove}
        question="Delete this set hand?"
        consequence="It leaves the market, and any plan that it is attached to. Games that were played from it are kept."
        confirmLabel="Delete it"
      >
        <Trash2 /> Delete
      </ConfirmedActionButton>
    </>
  );
}
