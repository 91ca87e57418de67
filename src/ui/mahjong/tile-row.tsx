import clsx from "clsx";
import type { ReactNode } from "react";
import { tileName } from "@/engine/tiles/names";
import type { Tile } from "@/engine/tiles/tile";
import { TileImage } from "./tile/tile";

type TileRowProps = { tiles: readonly Tile[]; className?: string };

/** Tiles side by side, read aloud as one picture. They wrap where they must. */
export function TileRow({ tiles, className }: TileRowProps): ReactNode {
  return (
    <span
      role="img"
      aria-label={tiles.map(tileName).join(", ") || "No tiles"}
      className={clsx("inline-flex flex-wrap gap-px", className)}
    >
      {tiles.map((tile, index) => (
        <TileImage key={index} tile={tile} decorative />
      ))}
    </span>
  );
}
