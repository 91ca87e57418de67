import type { ReactNode } from "react";
import { STERNER_PENALTIES, USUAL_PENALTIES, type Rules } from "@/engine/game/rules";
import { TABLE_RULE_NAMES, TABLE_RULES, type TableRuleName } from "@/engine/game/variants/variants";
import { WRONG_CHALLENGE_COST } from "@/engine/scoring/facts";
import { Choices, Switch } from "@/ui/kit/forms/choices";
import type { GamePlan } from "../hosting/game-plan";

type Amounts = { legend: string; options: Record<string, Partial<Rules>> };

/** The first of each is the one that the rule starts on. */
const AMOUNTS: Partial<Record<TableRuleName, Amounts>> = {
  realTable: {
    legend: "A wrong challenge costs",
    options: {
      [`${WRONG_CHALLENGE_COST} points`]: { realTable: true, wrongChallenge: "pay" },
      "The challenger’s own hand": { realTable: true, wrongChallenge: "dead" },
    },
  },
  blanks: {
    legend: "How many",
    options: {
      "Four blanks": { blanks: 4 },
      "Two blanks": { blanks: 2 },
      "Six blanks": { blanks: 6 },
    },
  },
  kitty: {
    legend: "Each player adds",
    options: inPoints([10, 25, 50], (stake) => ({ kitty: { stake, pot: 0 } })),
  },
  pie: {
    legend: "The most that anyone loses",
    options: inPoints([500, 300, 1000], (size) => ({ pie: { size, left: null } })),
  },
  tournament: {
    legend: "Throwing the winning tile to one, two or three exposures costs",
    options: {
      "0, 20 or 25": { tournament: { throwerPenalties: USUAL_PENALTIES } },
      "10, 20 or 30": { tournament: { throwerPenalties: STERNER_PENALTIES } },
    },
  },
};

type TableRuleFieldsProps = {
  chosen: GamePlan["tableRules"];
  onChange: (chosen: GamePlan["tableRules"]) => void;
};

export function TableRuleFields({ chosen, onChange }: TableRuleFieldsProps): ReactNode {
  return (
    <fieldset className="col-span-full grid min-w-0 items-start gap-2 md:grid-cols-2 md:gap-x-6">
      <legend className="mb-1.5 font-bold">Table rules</legend>
      {TABLE_RULE_NAMES.map((name) => (
        <TableRuleField
          key={name}
          name={name}
          isOn={chosen[name] !== undefined}
          onChange={(adds) => onChange({ ...chosen, [name]: adds })}
        />
      ))}
    </fieldset>
  );
}

type TableRuleFieldProps = {
  name: TableRuleName;
  isOn: boolean;
  onChange: (adds: Partial<Rules> | undefined) => void;
};

function TableRuleField({ name, isOn, onChange }: TableRuleFieldProps): ReactNode {
  const { title, summary, on } = TABLE_RULES[name];
  const { legend, options = {} } = AMOUNTS[name] ?? {};
  const labels = Object.keys(options);
  const [usual = on] = Object.values(options);

  return (
    <div className="grid gap-2">
      <Switch
        label={title}
        detail={summary}
        defaultChecked={isOn}
        onChange={(switchedOn) => onChange(switchedOn ? usual : undefined)}
      />
      {isOn && legend && (
        <div className="mb-2 ml-4 border-l-4 border-felt-wash pl-4">
          <Choices
            legend={legend}
            choices={labels.map((label) => ({ value: label, label }))}
            defaultValue={labels[0]}
            onChange={(label) => onChange(options[label])}
          />
        </div>
      )}
    </div>
  );
}

function inPoints(amounts: number[], adds: (amount: number) => Partial<Rules>): Amounts["options"] {
  return Object.fromEntries(amounts.map((amount) => [`${amount} points`, adds(amount)]));
}
