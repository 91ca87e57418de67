"use client";

import { Plus, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { exposureNames } from "@/engine/game/wording";
import { exposuresLeft } from "@/engine/real-tiles/exposures-left";
import { exposureTiles, HAND_SIZE, SMALLEST_SET, type Exposure } from "@/engine/tiles/hand";
import { isOrdinary, TILES, type Tile } from "@/engine/tiles/tile";
import { Button } from "@/ui/kit/button";
import { Dialog } from "@/ui/kit/dialog";
import { TilePalette, type PickerProps } from "./tile-picker";
import { TileRow } from "./tile-row";

type ExposurePickerProps = PickerProps & {
  exposures: readonly Exposure[];
  onChange: (exposures: Exposure[]) => void;
};

/** Builds exposures out of one real set: first the tile, then how the set looks on the rack. */
export function ExposurePicker({
  label,
  exposures,
  taken = [],
  most = HAND_SIZE,
  onChange,
}: ExposurePickerProps): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const shown = exposures.flatMap(exposureTiles);
  const room = most - shown.length;

  function add(exposure: Exposure): void {
    onChange([...exposures, exposure]);
    setAdding(false);
  }

  return (
    <fieldset className="flex min-w-0 flex-wrap items-center gap-2">
      <legend className="mb-1.5 font-bold">{label}</legend>
      {exposures.map((exposure, index) => (
        <Button
          key={index}
          variant="secondary"
          size="compact"
          aria-label={`Put back ${exposureNames([exposure])}`}
          onClick={() => onChange(exposures.toSpliced(index, 1))}
        >
          <TileRow tiles={exposureTiles(exposure)} className="[--tile-width:2rem]" /> <X />
        </Button>
      ))}
      <Button variant="secondary" disabled={room < SMALLEST_SET} onClick={() => setAdding(true)}>
        <Plus /> Add an exposure
      </Button>
      {isAdding && (
        <Dialog title="Add an exposure" onClose={() => setAdding(false)}>
          <NewExposure inUse={[...shown, ...taken]} room={room} onAdd={add} />
        </Dialog>
      )}
    </fieldset>
  );
}

type NewExposureProps = { inUse: Tile[]; room: number; onAdd: (exposure: Exposure) => void };

function NewExposure({ inUse, room, onAdd }: NewExposureProps): ReactNode {
  const [tile, setTile] = useState<Tile | null>(null);
  if (!tile) {
    return (
      <TilePalette
        label="The tile that is exposed"
        tiles={TILES.filter(isOrdinary)}
        canPick={(each) => exposuresLeft(each, inUse, room).length > 0}
        onPick={setTile}
      />
    );
  }
  return (
    <>
      <p ref={(prompt) => prompt?.focus()} tabIndex={-1}>
        Which of these is on the rack?
      </p>
      <div className="flex flex-wrap gap-2">
        {exposuresLeft(tile, inUse, room).map((exposure) => (
          <Button
            key={`${exposure.size}/${exposure.jokers}`}
            variant="secondary"
            size="compact"
            onClick={() => onAdd(exposure)}
          >
            <TileRow tiles={exposureTiles(exposure)} className="[--tile-width:1.8rem]" />
          </Button>
        ))}
      </div>
      <Button variant="quiet" onClick={() => setTile(null)}>
        Choose another tile
      </Button>
    </>
  );
}
