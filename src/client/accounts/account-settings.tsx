"use client";

import type { ReactNode } from "react";
import { SavingNote, TileSizeChoices } from "@/components/mahjong/display-choices";
import { TileRow } from "@/components/mahjong/tile-row";
import { ButtonLink } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { LocalDate } from "@/components/ui/local-date";
import { Row, Rows } from "@/components/ui/rows";
import type { Outputs } from "@/server/api/root";
import { ActionButton } from "../action-button";
import { useTRPCClient } from "../api";
import { SavingForm } from "../saving-form";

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
      perform={(field) => api.accounts.update.mutate({ name: field("name") })}
    >
      <TextField label="Your name" name="name" defaultValue={name} />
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
