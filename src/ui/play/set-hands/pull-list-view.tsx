import type { ReactNode } from "react";
import { seatName } from "@/engine/game/rules";
import type { PullList } from "@/engine/teaching/set-hands/pull-list";
import { tileName } from "@/engine/tiles/names";
import type { Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import { counted } from "@/ui/kit/text/wording";
import { TileRow } from "@/ui/mahjong/tile-row";

/** In pictures and in words, so that it still reads from a black-and-white printer. */
export function PullListView({ list }: { list: PullList }): ReactNode {
  const { seats, discards, firstDraws, restOfWall, start } = list;
  return (
    <div className="@container">
      <dl className="grid gap-3 [--tile-width:min(2.6rem,100cqw/7_-_2px)] @lg:[--tile-width:min(2.6rem,100cqw/16)] print:gap-1.5 print:[--tile-width:0.36in]">
        {seats.map(({ seat, rack, exposures }) => (
          <Pulled
            key={seat}
            label={`${seatName(seat)}, ${counted(rack.length, "tile")}`}
            words={inWords(rack)}
            tiles={rack}
          >
            {exposures.map((exposure, index) => (
              <span key={index} className="flex items-center gap-2">
                <b>Face up:</b> <TileRow tiles={exposure} />
              </span>
            ))}
          </Pulled>
        ))}
        {discards.length > 0 && (
          <Pulled label="Discards, face up" words={inWords(discards)} tiles={discards} />
        )}
        <Pulled
          label="The wall, in the order drawn"
          words={`${firstDraws.map(tileName).join(", ")}. The other ${restOfWall} go behind, in any order.`}
          tiles={firstDraws}
        />
      </dl>
      <p className="mt-3 font-bold">{start}</p>
    </div>
  );
}

type PulledProps = { label: string; words: string; tiles: Tile[]; children?: ReactNode };

function Pulled({ label, words, tiles, children }: PulledProps): ReactNode {
  return (
    <div className="break-inside-avoid">
      <dt className="font-bold">{label}</dt>
      <dd>
        <span className="flex flex-wrap items-center gap-x-4 gap-y-1">
          <TileRow tiles={tiles} />
          {children}
        </span>
        <span aria-hidden className="block leading-snug print:text-[12pt]">
          {words}
        </span>
      </dd>
    </div>
  );
}

/** "Joker, 5 Bam ×3". */
function inWords(tiles: readonly Tile[]): string {
  return [...new Set(tiles)]
    .map((tile) =>
      countOf(tiles, tile) > 1 ? `${tileName(tile)} ×${countOf(tiles, tile)}` : tileName(tile),
    )
    .join(", ");
}
