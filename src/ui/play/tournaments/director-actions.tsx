"use client";

import { Download } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { playerNameInput, playersInput } from "@/server/play/tournaments/inputs";
import { SelectField, TextArea, TextField } from "@/ui/kit/forms/field";
import { counted } from "@/ui/kit/text/wording";
import { ActionButton, ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/forms/form-dialog";
import { saveFile } from "@/ui/platform/save-file";

const PLAYERS = playersInput.omit({ tournamentId: true });
const PLAYER_NAME = playerNameInput.omit({ tournamentId: true });

type DirectorProps = { view: Outputs["tournaments"]["directorView"] };

/** Moves on from the open round, or opens the one on screen. */
export function RoundButton({ view }: DirectorProps): ReactNode {
  const { tournaments } = useTRPCClient();
  const router = useRouter();
  const { id: tournamentId, round, tables, standings } = view;

  async function open(next: number | null): Promise<void> {
    await tournaments.openRound.mutate({ tournamentId, round: next });
    router.replace(`/score/tournaments/${tournamentId}`);
  }

  if (standings.openRound !== round) {
    return (
      <ActionButton variant="secondary" perform={() => open(round)}>
        Open round {round} to the tables
      </ActionButton>
    );
  }
  const next = round < standings.rounds ? round + 1 : null;
  const label = next ? `Start round ${next}` : "End the tournament";
  const missing = tables.flatMap(({ games }) => games).filter((game) => !game).length;
  const state =
    missing === 0 ? "Every game is in." : `No score yet for ${counted(missing, "game")}.`;
  return (
    <ConfirmedActionButton
      variant="primary"
      question={`Close round ${round}?`}
      consequence={`${state} Once the round is closed, only you can enter or change its scores.`}
      confirmLabel={`Close round ${round}`}
      perform={() => open(next)}
    >
      {label}
    </ConfirmedActionButton>
  );
}

export function ReplaceLinkButton({
  tournamentId,
  table,
}: {
  tournamentId: string;
  table: number;
}): ReactNode {
  const { tournaments } = useTRPCClient();
  return (
    <ConfirmedActionButton
      variant="quiet"
      size="compact"
      question={`Give table ${table} a new link?`}
      consequence="Its old link and QR code will stop working, so print its sheet again. Its scores stay."
      confirmLabel="Make a new link"
      perform={() => tournaments.replaceLink.mutate({ tournamentId, table })}
    >
      New link
    </ConfirmedActionButton>
  );
}

export function DirectorActions({ view }: DirectorProps): ReactNode {
  const { tournaments } = useTRPCClient();
  const router = useRouter();
  const tournament = { tournamentId: view.id };

  async function remove(): Promise<void> {
    await tournaments.delete.mutate(tournament);
    router.replace("/score/tournaments");
  }

  return (
    <div className="flex flex-wrap gap-3">
      <ActionButton
        variant="secondary"
        perform={async () => saveFile("standings.csv", await tournaments.csv.query(tournament))}
      >
        <Download /> Download CSV
      </ActionButton>
      {view.hasScores ? <RenamePlayer view={view} /> : <ChangePlayers view={view} />}
      <ConfirmedActionButton
        question="Delete this tournament?"
        consequence="Its players, scores and links will be gone for good."
        confirmLabel="Delete it"
        perform={remove}
      >
        Delete
      </ConfirmedActionButton>
    </div>
  );
}

function ChangePlayers({ view }: DirectorProps): ReactNode {
  const { tournaments } = useTRPCClient();
  const names = view.standings.players
    .toSorted((one, other) => one.player - other.player)
    .map(({ name }) => name);
  return (
    <FormButton
      opener="Change the players"
      title="Players"
      submitLabel="Seat these players"
      schema={PLAYERS}
      perform={(typed) => tournaments.replacePlayers.mutate({ tournamentId: view.id, ...typed })}
    >
      {(fields) => (
        <TextArea
          label="Names"
          hint="In order from table 1’s East. Adding or removing one moves others, so print the sheets again."
          field={fields.players}
          rows={10}
          defaultValue={names.join("\n")}
        />
      )}
    </FormButton>
  );
}

function RenamePlayer({ view }: DirectorProps): ReactNode {
  const { tournaments } = useTRPCClient();
  return (
    <FormButton
      opener="Rename a player"
      title="Players"
      submitLabel="Rename"
      schema={PLAYER_NAME}
      perform={(typed) => tournaments.renamePlayer.mutate({ tournamentId: view.id, ...typed })}
    >
      {(fields) => (
        <>
          <SelectField label="Player" field={fields.player}>
            {view.standings.players.map(({ player, name }) => (
              <option key={player} value={player}>
                {name}
              </option>
            ))}
          </SelectField>
          <TextField
            label="New name"
            hint="A substitute takes over the seat and its points."
            field={fields.name}
          />
        </>
      )}
    </FormButton>
  );
}
