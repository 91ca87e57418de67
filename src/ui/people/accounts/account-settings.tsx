"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { nameInput } from "@/server/people/accounts/inputs";
import { ButtonLink } from "@/ui/kit/button";
import { TextField } from "@/ui/kit/forms/field";
import { Row, Rows } from "@/ui/kit/rows";
import { LocalDate } from "@/ui/kit/text/local-date";
import { SavingNote, TileSizeChoices } from "@/ui/mahjong/display-choices";
import { TileRow } from "@/ui/mahjong/tile-row";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { SavingForm } from "@/ui/platform/forms/saving-form";

export function TileSizeSetting(): ReactNode {
  return (
    <div className="grid gap-4 paper-card p-5">
      <TileSizeChoices />
      <div className="grid place-items-center rounded-xl felt p-4">
        <TileRow tiles={["1B", "5C", "7D", "RD"]} />
      </div>
      <SavingNote />
      <ButtonLink href="/layouts" variant="secondary">
        Table layout, contrast and sound
      </ButtonLink>
    </div>
  );
}

export function NameSetting({ name }: { name: string }): ReactNode {
  const api = useTRPCClient();
  return (
    <SavingForm
      submitLabel="Save my name"
      schema={nameInput}
      perform={(typed) => api.accounts.update.mutate(typed)}
    >
      {(fields) => <TextField label="Your name" field={fields.name} defaultValue={name} />}
    </SavingForm>
  );
}

export function Devices({
  sessions,
}: {
  sessions: Outputs["accounts"]["sessions"]["rows"];
}): ReactNode {
  const api = useTRPCClient();
  return (
    <Rows>
      {sessions.map(({ id, device, since, isCurrent }) => (
        <Row
          key={id}
          title={device}
          detail={
            <>
              Since <LocalDate iso={since} />
            </>
          }
        >
          {isCurrent ? (
            <p className="font-bold text-felt">This device</p>
          ) : (
            <ActionButton
              variant="secondary"
              perform={() => api.accounts.endSession.mutate({ sessionId: id })}
            >
              Sign it out
            </ActionButton>
          )}
        </Row>
      ))}
      {sessions.length > 2 && (
        <li className="grid justify-items-start gap-3 px-4 py-3">
          <ActionButton variant="secondary" perform={() => api.accounts.endOtherSessions.mutate()}>
            Sign out all but this one
          </ActionButton>
        </li>
      )}
    </Rows>
  );
}
