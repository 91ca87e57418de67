import type { ReactNode } from "react";
import { seatName } from "@/engine/game/rules";
import { tileCount } from "@/engine/game/wording";
import { SEATS } from "@/engine/teaching/set-hands/arrange";
import {
  EARLY_CHANCES,
  FARTHEST_AWAY,
  type EarlyChance,
  type HandRequest,
} from "@/engine/teaching/set-hands/request";
import { SelectField } from "@/ui/kit/forms/field";

const CHANCES: Record<EarlyChance, string> = {
  exchange: "A joker exchange",
  call: "A discard to call",
  joker: "She draws a joker",
};

type RequestFieldsProps = {
  request: HandRequest;
  sections: readonly string[];
  onChange: (request: HandRequest) => void;
};

export function RequestFields({ request, sections, onChange }: RequestFieldsProps): ReactNode {
  const change = (part: Partial<HandRequest>): void => onChange({ ...request, ...part });
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <SeatField label="Whose hand" seat={request.seat} onChange={(seat) => change({ seat })} />
      <SelectField
        label="How far from Mah Jongg"
        value={request.away}
        onChange={({ target }) => change({ away: Number(target.value) })}
      >
        {Array.from({ length: FARTHEST_AWAY }, (_, less) => (
          <option key={less} value={less + 1}>
            {tileCount(less + 1)} away
          </option>
        ))}
      </SelectField>
      <SelectField
        label="Section of the card"
        value={request.section ?? ""}
        onChange={({ target }) => change({ section: target.value || null })}
      >
        <option value="">Any section</option>
        {sections.map((section) => (
          <option key={section}>{section}</option>
        ))}
      </SelectField>
      <SelectField
        label="What comes up early"
        value={request.early ?? ""}
        onChange={({ target }) =>
          change({ early: EARLY_CHANCES.find((each) => each === target.value) ?? null })
        }
      >
        <option value="">Nothing special</option>
        {EARLY_CHANCES.map((chance) => (
          <option key={chance} value={chance}>
            {CHANCES[chance]}
          </option>
        ))}
      </SelectField>
    </div>
  );
}

type SeatFieldProps = {
  label: string;
  hint?: string;
  seat: number;
  onChange: (seat: number) => void;
};

export function SeatField({ seat, onChange, ...words }: SeatFieldProps): ReactNode {
  return (
    <SelectField {...words} value={seat} onChange={({ target }) => onChange(Number(target.value))}>
      {SEATS.map((each) => (
        <option key={each} value={each}>
          {seatName(each)}
        </option>
      ))}
    </SelectField>
  );
}
