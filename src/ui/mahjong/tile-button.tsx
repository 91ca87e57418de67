import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { tileName } from "@/engine/tiles/names";
import type { Tile } from "@/engine/tiles/tile";
import { BareButton } from "@/ui/kit/bare-button";
import { TileImage } from "./tile/tile";

type TileButtonProps = ComponentProps<"button"> & {
  tile: Tile;
  selected: boolean;
  /** What a screen reader says, if more than the tile's name. */
  label?: string;
};

/** A tile to choose. Only its picture lifts, so the tap target never moves. */
export function TileButton({
  tile,
  selected,
  label = tileName(tile),
  className,
  children,
  ...rest
}: TileButtonProps): ReactNode {
  return (
    <BareButton
      aria-label={label}
      aria-pressed={selected}
      className={clsx(
        "block flex-none rounded-lg select-none focus-visible:z-10 disabled:cursor-default",
        "relative",
        className,
      )}
      {...rest}
    >
      <span
        className={clsx(
          "relative block rounded-[12%/9%] transition duration-150",
          selected && "-translate-y-[14%] shadow-lg ring-4 ring-(--focus-color,var(--color-felt))",
        )}
      >
        <TileImage tile={tile} decorative />
        {children}
      </span>
    </BareButton>
  );
}
