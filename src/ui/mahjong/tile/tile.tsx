import type { CSSProperties, ReactElement } from "react";
import { tileName } from "@/engine/tiles/names";
import type { Tile } from "@/engine/tiles/tile";
import { spriteId } from "./sprite-id";

const VIEW_BOX = "0 0 60 80";

const SIZING: CSSProperties = {
  display: "block",
  flex: "none",
  width: "var(--tile-width, 3rem)",
  height: "auto",
};

interface TileImageProps {
  tile: Tile;
  className?: string;
  /** Hides the tile from screen readers, for when the words beside it already name it. */
  decorative?: boolean;
}

/** A tile, face up, drawn by `TileSprite`. Any ancestor sizes it by setting `--tile-width`. */
export function TileImage({ tile, className, decorative }: TileImageProps): ReactElement {
  const label = decorative
    ? { "aria-hidden": true }
    : { role: "img", "aria-label": tileName(tile) };
  return (
    <svg {...label} data-tile={tile} viewBox={VIEW_BOX} className={className} style={SIZING}>
      <use href={`#${spriteId(tile)}`} />
    </svg>
  );
}

/** A tile, face down, the same size as a `TileImage`. */
export function TileBack({ className }: { className?: string }): ReactElement {
  return (
    <svg aria-hidden viewBox={VIEW_BOX} className={className} style={SIZING}>
      <use href={`#${spriteId("back")}`} />
    </svg>
  );
}
