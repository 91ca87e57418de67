"use client";

import { useState, type ReactNode } from "react";
import type { Card } from "@/engine/card/card";
import { EVERY_LINE, filterLines } from "@/engine/card/filter-lines";
import { tileName } from "@/engine/tiles/names";
import { isOrdinary, TILES } from "@/engine/tiles/tile";
import { Button } from "@/ui/kit/button";
import { SelectField } from "@/ui/kit/forms/field";
import { Section } from "@/ui/kit/page";
import { Empty } from "@/ui/kit/states";
import { LineList } from "./line-list";

const TILE_OPTIONS = TILES.filter(isOrdinary).map((tile) => [tile, tileName(tile)] as const);
const EXPOSURE_OPTIONS = [
  [false, "May be exposed"],
  [true, "Concealed"],
] as const;
const JOKER_OPTIONS = [
  ["allowed", "Can use jokers"],
  ["needed", "Needs a joker"],
  ["never", "Takes no jokers"],
] as const;

export function BrowseHands({ card }: { card: Card }): ReactNode {
  const [filter, setFilter] = useState(EVERY_LINE);
  const lines = filterLines(card, filter);
  const sections = card.sections.map(({ name }) => [name, name] as const);

  return (
    <Section title="Browse the hands">
      <div className="grid grid-cols-1 gap-4 min-[22rem]:grid-cols-2 md:grid-cols-4">
        <Filter
          label="Section"
          options={sections}
          value={filter.section}
          onChange={(section) => setFilter({ ...filter, section })}
        />
        <Filter
          label="With the tile"
          options={TILE_OPTIONS}
          value={filter.tile}
          onChange={(tile) => setFilter({ ...filter, tile })}
        />
        <Filter
          label="X or C"
          options={EXPOSURE_OPTIONS}
          value={filter.concealed}
          onChange={(concealed) => setFilter({ ...filter, concealed })}
        />
        <Filter
          label="Jokers"
          options={JOKER_OPTIONS}
          value={filter.jokers}
          onChange={(jokers) => setFilter({ ...filter, jokers })}
        />
      </div>
      <p role="status" className="text-ink-soft">
        Showing {lines.length} of {card.lines.length} lines.
      </p>
      {lines.length > 0 ? (
        <LineList label="Lines" lines={lines} />
      ) : (
        <Empty title="No line on this card is like that">
          <Button variant="secondary" onClick={() => setFilter(EVERY_LINE)}>
            Show every line
          </Button>
        </Empty>
      )}
    </Section>
  );
}

type FilterProps<Value> = {
  label: string;
  options: readonly (readonly [Value, string])[];
  value: Value | null;
  onChange: (value: Value | null) => void;
};

function Filter<Value>({ label, options, value, onChange }: FilterProps<Value>): ReactNode {
  return (
    <SelectField
      label={label}
      value={options.findIndex(([each]) => each === value)}
      onChange={({ target }) => onChange(options[Number(target.value)]?.[0] ?? null)}
    >
      <option value={-1}>Any</option>
      {options.map(([, words], place) => (
        <option key={place} value={place}>
          {words}
        </option>
      ))}
    </SelectField>
  );
}
