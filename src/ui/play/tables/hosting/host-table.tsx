"use client";

import type { ReactNode } from "react";
import { tiles } from "@/engine/tiles/notation";
import type { Inputs } from "@/server/api/root";
import { guestNameInput } from "@/server/play/tables/hosting/inputs";
import { TextField } from "@/ui/kit/forms/field";
import { useSchemaForm } from "@/ui/kit/forms/use-schema-form";
import { useTRPCClient } from "@/ui/platform/api";
import { NewGameForm } from "../settings/new-game-form";
import type { TableSettings } from "../settings/setting-choices";
import { useGameChoices } from "../settings/use-game-choices";
import { useGoToTable } from "../use-go-to-table";
import type { ListedCard } from "./game-plan";

const USUAL_SETTINGS: Pick<TableSettings, "botLevel" | "botPace" | "callWindow" | "turnSeconds"> = {
  botLevel: "club",
  botPace: "relaxed",
  callWindow: "timed",
  turnSeconds: null,
};

type HostTableProps = { cards: ListedCard[]; needsName: boolean };

export function HostTable({ cards, needsName }: HostTableProps): ReactNode {
  const api = useTRPCClient();
  const choices = useGameChoices("house", USUAL_SETTINGS);
  const { run, busy } = useGoToTable((table: Inputs["hosting"]["open"]) =>
    api.hosting.open.mutate(table),
  );
  const { formProps, fields, problem } = useSchemaForm(
    needsName ? guestNameInput.required() : guestNameInput,
    (typed, refuse) => run({ ...choices.game, ...typed }, refuse),
  );

  return (
    <NewGameForm
      busy={busy}
      problem={problem}
      startLabel="Host a table"
      tiles={tiles("E S W N")}
      cards={cards}
      choices={choices}
      formProps={formProps}
    >
      <p className="max-w-prose text-xl">
        You get a link and a code to share. Friends need only a name, and bots fill any empty seats.
      </p>
      {needsName && (
        <div className="w-full max-w-xs">
          <TextField label="Your name" autoComplete="name" field={fields.yourName} />
        </div>
      )}
    </NewGameForm>
  );
}
