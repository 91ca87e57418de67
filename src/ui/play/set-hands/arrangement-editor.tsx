"use client";

import { useState, type ReactNode } from "react";
import { tilesDealtTo } from "@/engine/game/deal";
import { seatName } from "@/engine/game/rules";
import { MOST_FIRST_DRAWS, SEATS, type Arrangement } from "@/engine/teaching/set-hands/arrange";
import type { Tile } from "@/engine/tiles/tile";
import { fullSet } from "@/engine/tiles/tile-set";
import { BareButton } from "@/ui/kit/bare-button";
import { TilePicker } from "@/ui/mahjong/tile-picker";

const PILES = [
  ...SEATS.map((seat) => ({
    name: seatName(seat),
    label: `${seatName(seat)}’s rack`,
    most: tilesDealtTo(seat),
  })),
  { name: "Wall", label: "The first draws, in order", most: MOST_FIRST_DRAWS },
];

type ArrangementEditorProps = {
  arrangement: Arrangement;
  onChange: (arrangement: Arrangement) => void;
};

/** Four racks and the top of the wall, all out of one box. */
export function ArrangementEditor({ arrangement, onChange }: ArrangementEditorProps): ReactNode {
  const [shown, setShown] = useState(0);
  const piles = [...arrangement.racks, arrangement.firstDraws];

  function place(tiles: Tile[]): void {
    const changed = piles.with(shown, tiles);
    onChange({ ...arrangement, racks: changed.slice(0, -1), firstDraws: changed.at(-1) ?? [] });
  }

  return (
    <div className="grid grid-cols-1 content-start gap-3">
      <div role="group" aria-label="Where to place tiles" className="flex flex-wrap gap-1.5">
        {PILES.map(({ name, most }, pile) => (
          <BareButton
            key={name}
            aria-pressed={pile === shown}
            onClick={() => setShown(pile)}
            className="min-h-target rounded-xl border border-rule-strong bg-ivory px-3 py-1 leading-tight aria-pressed:bg-felt aria-pressed:text-on-felt"
          >
            <b className="block">{name}</b> {piles[pile]?.length} of {most}
          </BareButton>
        ))}
      </div>
      <TilePicker
        label={PILES[shown]?.label ?? ""}
        most={PILES[shown]?.most}
        tiles={piles[shown] ?? []}
        taken={piles.toSpliced(shown, 1).flat()}
        onChange={place}
      />
      <p className="text-ink-soft">
        {piles.flat().length} of the set’s {fullSet().length} tiles placed. The rest are shuffled
        into the gaps.
      </p>
    </div>
  );
}
