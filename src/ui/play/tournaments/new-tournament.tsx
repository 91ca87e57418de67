"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { seatName } from "@/engine/game/rules";
import { EVENT_LIMITS, type ThrowerPenalties } from "@/engine/real-tiles/event";
import { COMMON_ROTATION, GAMES_IN_A_ROUND, type Rotation } from "@/engine/scoring/tournament";
import { Chips } from "@/ui/kit/chips";
import { Switch } from "@/ui/kit/forms/choices";
import { SelectField, TextArea, TextField } from "@/ui/kit/forms/field";
import { Form, type FieldReader } from "@/ui/kit/forms/form";
import { useEnsurePerson } from "@/ui/people/accounts/session";
import { useTRPCClient } from "@/ui/platform/api";
import { useFormAction } from "@/ui/platform/use-action";

const USUAL_PENALTIES: ThrowerPenalties = [0, 20, 25];
const STERNER_PENALTIES: ThrowerPenalties = [10, 20, 30];

const PENALTY_CHIPS = [USUAL_PENALTIES, STERNER_PENALTIES].map((value) => ({
  value,
  label: `${value[0]}, ${value[1]} or ${value[2]}`,
}));

const MOVES = Array.from(
  { length: 2 * EVENT_LIMITS.move + 1 },
  (_, index) => EVENT_LIMITS.move - index,
);

export function NewTournament(): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();
  const ensurePerson = useEnsurePerson();
  const [drawSeats, setDrawSeats] = useState(true);
  const [throwerPenalties, setPenalties] = useState(USUAL_PENALTIES);

  const form = useFormAction(
    async (field) => {
      await ensurePerson();
      return api.tournaments.create.mutate({
        name: field("name"),
        players: field("players"),
        rounds: Number(field("rounds")),
        rotation: rotationOf(field),
        drawSeats,
        throwerPenalties,
      });
    },
    ({ id }) => router.push(`/score/tournaments/${id}`),
  );

  return (
    <Form submitLabel="Seat the players" {...form}>
      <TextField label="Tournament name" name="name" maxLength={80} />
      <TextArea
        label="Players"
        name="players"
        rows={8}
        hint={`One to a line, or pasted from a spreadsheet. Any number up to ${EVENT_LIMITS.mostPlayers}: a few tables play with three when it doesn’t come out even.`}
      />
      <Switch
        label="Draw the first seats at random"
        detail="Otherwise the first four names sit at table 1, and so on."
        defaultChecked={drawSeats}
        onChange={setDrawSeats}
      />
      <TextField
        label="Rounds"
        hint={`A round is ${GAMES_IN_A_ROUND} games.`}
        name="rounds"
        type="number"
        min={1}
        max={EVENT_LIMITS.rounds}
        defaultValue={3}
        className="max-w-28"
      />
      <fieldset className="grid min-w-0 grid-cols-2 gap-3">
        <legend className="mb-1.5 font-bold">How many tables each seat moves after a round</legend>
        {COMMON_ROTATION.map((usual, seat) => (
          <SelectField key={seat} label={seatName(seat)} name={`move${seat}`} defaultValue={usual}>
            {MOVES.map((move) => (
              <option key={move} value={move}>
                {moveName(move)}
              </option>
            ))}
          </SelectField>
        ))}
      </fieldset>
      <Chips
        legend="Throwing the winning tile to one, two or three exposures costs"
        chips={PENALTY_CHIPS}
        value={throwerPenalties}
        onChange={setPenalties}
      />
    </Form>
  );
}

function rotationOf(field: FieldReader): Rotation {
  const moveOf = (seat: number): number => Number(field(`move${seat}`));
  return [moveOf(0), moveOf(1), moveOf(2), moveOf(3)];
}

function moveName(move: number): string {
  if (move === 0) return "Stays";
  return move > 0 ? `Up ${move}` : `Down ${-move}`;
}
