"use client";

import { useState, type ReactNode } from "react";
import * as z from "zod";
import type { Rules } from "@/engine/game/rules";
import { TABLE_RULES, VARIANTS } from "@/engine/game/variants/variants";
import { MOST_AT_A_PAD, rulesForPlayers, type Pad } from "@/engine/real-tiles/pad";
import { WALL_GAME_POINTS } from "@/engine/scoring/tournament";
import { optionalLine } from "@/server/platform/procedures/inputs";
import { Chips, numberChips } from "@/ui/kit/chips";
import { BareForm } from "@/ui/kit/forms/bare-form";
import { Choices, Switch, type ChoiceOption } from "@/ui/kit/forms/choices";
import { TextField } from "@/ui/kit/forms/field";
import type { Issue } from "@/ui/kit/forms/read-form";
import { dollars } from "@/ui/kit/text/money";

type Scoring = "money" | "points" | "tournament";

const SCORINGS: ChoiceOption<Scoring>[] = [
  { value: "points", label: "Points only", detail: "The winner gains what the others lose." },
  { value: "money", label: "Coins", detail: "A point is a cent, and you settle up at the end." },
  {
    value: "tournament",
    label: "Tournament points",
    detail: `The winner scores, with bonuses. A wall game gives everyone ${WALL_GAME_POINTS}.`,
  },
];

const NAME = optionalLine("the name", 30).optional();
const NAMES = z.object({
  player1: NAME,
  player2: NAME,
  player3: NAME,
  player4: NAME,
  player5: NAME,
});
const PLAYER_FIELDS = NAMES.keyof().options;

const STAKES = [10, 25, 50];
const PIES = [300, 500, 1000];

type Options = {
  twoRack?: boolean;
  doubles?: boolean;
  hotWall?: boolean;
  stake?: number;
  pie?: number;
};

type NewPadProps = { usualPlayers: readonly string[]; onStart: (pad: Pad) => void };

export function NewPad({ usualPlayers, onStart }: NewPadProps): ReactNode {
  const [count, setCount] = useState(usualPlayers.length || 4);
  const [scoring, setScoring] = useState<Scoring>("points");
  const [options, setOptions] = useState<Options>({});
  const seats = PLAYER_FIELDS.slice(0, count);
  const choose = (changes: Options): void => setOptions({ ...options, ...changes });

  function start(typed: z.output<typeof NAMES>, refuse: (issues: Issue[]) => void): void {
    const players = seats.map((seat, index) => typed[seat] || `Player ${index + 1}`);
    const twin = players.findIndex((name, index) => players.indexOf(name) !== index);
    if (twin !== -1) {
      const message = `Two players are named ${players[twin]}. Please add an initial to one.`;
      return refuse([{ path: [`player${twin + 1}`], message }]);
    }
    const rules = rulesForPlayers(count, tableRulesOf(scoring, count, options));
    onStart({ players, forMoney: scoring === "money", rules, games: [] });
  }

  return (
    <div className="max-w-xl">
      <BareForm submitLabel="Start the pad" schema={NAMES} onSubmit={start}>
        {(fields) => (
          <>
            <Chips
              legend="How many are playing?"
              chips={numberChips([2, 3, 4, 5])}
              value={count}
              onChange={setCount}
            />
            <p className="text-ink-soft">
              Start with East, and go around to her right.
              {count === MOST_AT_A_PAD && " The fifth player sits out the first game."}
            </p>
            <div className="grid grid-cols-2 gap-3">
              {seats.map((seat, index) => (
                <TextField
                  key={seat}
                  label={`Player ${index + 1}`}
                  field={fields[seat]}
                  defaultValue={usualPlayers[index]}
                  autoComplete="off"
                />
              ))}
            </div>
            <Choices
              legend="Keep score in"
              choices={SCORINGS}
              defaultValue={scoring}
              onChange={setScoring}
            />
            {scoring !== "tournament" && (
              <fieldset className="grid min-w-0 gap-2">
                <legend className="mb-1.5 font-bold">Table rules</legend>
                {count === 2 && (
                  <Switch
                    label={VARIANTS["two-rack"].title}
                    detail={VARIANTS["two-rack"].summary}
                    defaultChecked={options.twoRack}
                    onChange={(twoRack) => choose({ twoRack })}
                  />
                )}
                <Switch
                  label={TABLE_RULES.doubles.title}
                  detail="If East rolls doubles, everything counts twice."
                  defaultChecked={options.doubles}
                  onChange={(doubles) => choose({ doubles })}
                />
                <Switch
                  label={TABLE_RULES.hotWall.title}
                  detail="In the last short wall, a risky throw of the winning tile costs the thrower everyone’s share."
                  defaultChecked={options.hotWall}
                  onChange={(hotWall) => choose({ hotWall })}
                />
              </fieldset>
            )}
            {scoring === "money" && (
              <>
                <AmountChips
                  legend="Kitty: what each adds after a wall game"
                  amounts={STAKES}
                  value={options.stake}
                  onChange={(stake) => choose({ stake })}
                />
                <AmountChips
                  legend="Pie: the most that anyone can lose"
                  amounts={PIES}
                  value={options.pie}
                  onChange={(pie) => choose({ pie })}
                />
              </>
            )}
          </>
        )}
      </BareForm>
    </div>
  );
}

type AmountChipsProps = {
  legend: string;
  amounts: number[];
  value: number | undefined;
  onChange: (amount: number | undefined) => void;
};

function AmountChips({ amounts, ...chips }: AmountChipsProps): ReactNode {
  const choices = amounts.map((value) => ({ value, label: dollars(value) }));
  return <Chips {...chips} chips={[{ value: undefined, label: "None" }, ...choices]} />;
}

/** Options that the form has hidden again count for nothing. */
function tableRulesOf(
  scoring: Scoring,
  count: number,
  { twoRack, doubles, hotWall, stake, pie }: Options,
): Partial<Rules> {
  if (scoring === "tournament") return TABLE_RULES.tournament.on;
  const forMoney = scoring === "money";
  return {
    handsPerSeat: twoRack && count === 2 ? 2 : 1,
    doubles,
    hotWall,
    kitty: forMoney && stake ? { stake, pot: 0 } : null,
    pie: forMoney && pie ? { size: pie, left: null } : null,
  };
}
