"use client";

import { useRef, type ReactNode } from "react";
import { tiles } from "@/engine/tiles/notation";
import type { Inputs } from "@/server/api/root";
import { TextField } from "@/ui/kit/forms/field";
import { useTRPCClient } from "@/ui/platform/api";
import { NewGameForm } from "../settings/new-game-form";
import type { Settings } from "../settings/setting-choices";
import { useGoToTable } from "../use-go-to-table";
import type { CardChoice } from "./game-plan";

const USUAL_SETTINGS: Omit<Settings, "coached" | "openRacks"> = {
  botLevel: "club",
  botPace: "relaxed",
  callWindow: "timed",
  turnSeconds: null,
};

type HostTableProps = { cards: CardChoice[]; needsName: boolean };

export function HostTable({ cards, needsName }: HostTableProps): ReactNode {
  const api = useTRPCClient();
  const nameField = useRef<HTMLInputElement>(null);
  const { run, ...state } = useGoToTable((table: Inputs["hosting"]["open"]) =>
    api.hosting.open.mutate(table),
  );

  return (
    <NewGameForm
      {...state}
      startLabel="Host a table"
      tiles={tiles("E S W N")}
      cards={cards}
      usual={{ cardSlug: "house", settings: USUAL_SETTINGS }}
      onStart={(table) => run({ ...table, yourName: nameField.current?.value })}
    >
      <p className="max-w-prose text-xl">
        You get a link and a code to share. Friends need only a name, and bots fill any empty seats.
      </p>
      {needsName && (
        <div className="w-full max-w-xs">
          <TextField label="Your name" autoComplete="name" ref={nameField} />
        </div>
      )}
    </NewGameForm>
  );
}
