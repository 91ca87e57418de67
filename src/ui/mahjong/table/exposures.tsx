import clsx from "clsx";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { tilesOfWin } from "@/engine/game/variants/two-rack";
import { exposureTiles } from "@/engine/tiles/hand";
import { tileName } from "@/engine/tiles/names";
import type { Tile } from "@/engine/tiles/tile";
import type { PublicSeat } from "@/engine/view/seat-view";
import { TileImage } from "../tile/tile";
import motion from "./motion.module.css";
import { rackName } from "./narration";

type ExposuresProps = { place: PublicSeat | undefined; owner: string; className?: string };

/** All that a player has face up: exposed sets, and any two-rack hand already won. */
export function Exposures({ place, owner, className }: ExposuresProps): ReactNode {
  const { exposures = [], won = null } = place ?? {};
  if (exposures.length === 0 && !won) return null;
  return (
    <div role="group" aria-label={`${owner} exposures`} className={className}>
      {won && <FaceUp tiles={tilesOfWin(won)} onRack={won.onRack} isLocked />}
      {exposures.map((exposure, index) => (
        <FaceUp key={index} tiles={exposureTiles(exposure)} onRack={exposure.onRack} />
      ))}
    </div>
  );
}

type FaceUpProps = { tiles: Tile[]; onRack: number | undefined; isLocked?: boolean };

function FaceUp({ tiles, onRack, isLocked = false }: FaceUpProps): ReactNode {
  const rack = onRack === undefined ? "" : `${rackName(onRack)}: `;
  return (
    <span
      role="img"
      aria-label={`${rack}${isLocked ? "won and locked, " : ""}${tiles.map(tileName).join(", ")}`}
      data-locked={isLocked}
      className={clsx("flex items-center gap-px", motion.arrive)}
    >
      {onRack !== undefined && (
        <b className="grid justify-items-center px-0.5 leading-none text-brass">
          {onRack + 1}
          {isLocked && <Lock className="size-3.5" />}
        </b>
      )}
      {tiles.map((tile, index) => (
        <TileImage key={index} tile={tile} decorative />
      ))}
    </span>
  );
}
