import type { ReactNode } from "react";
import { tileName } from "@/engine/tiles/names";
import type { Tile } from "@/engine/tiles/tile";
import { TileButton } from "@/ui/mahjong/tile-button";

type PointableRackProps = {
  rack: Tile[];
  pointed: Tile | null;
  onPoint: (tile: Tile | null) => void;
};

export function PointableRack({ rack, pointed, onPoint }: PointableRackProps): ReactNode {
  return (
    <div className="grid gap-2">
      <p role="status">
        {pointed
          ? `You are pointing at the ${tileName(pointed)}. Tap it again to stop.`
          : "Tap a tile to point at it on this student’s screen."}
      </p>
      <div
        role="group"
        aria-label="Point at a tile"
        className="flex flex-wrap gap-x-1 gap-y-3 rounded-xl felt p-3 pt-5 [--tile-width:2.8rem]"
      >
        {rack.map((tile, place) => (
          <TileButton
            key={place}
            tile={tile}
            selected={tile === pointed}
            onClick={() => onPoint(tile === pointed ? null : tile)}
          />
        ))}
      </div>
    </div>
  );
}
