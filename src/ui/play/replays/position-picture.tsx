import type { ReactNode } from "react";
import { lyingTiles } from "@/engine/game/face-up";
import { seatName } from "@/engine/game/rules";
import { exposureTiles } from "@/engine/tiles/hand";
import { sortTiles } from "@/engine/tiles/sort";
import type { SeatView } from "@/engine/view/seat-view";
import { counted } from "@/ui/kit/text/wording";
import { TileRow } from "@/ui/mahjong/tile-row";

/** What one seat could see, as a still picture: the discards, the exposures and the rack. */
export function PositionPicture({ view }: { view: SeatView }): ReactNode {
  const { phase, seat, rack, seats, discards, wall } = view;
  const onTable = lyingTiles(discards);
  const passedOver = phase.kind === "claim" ? onTable.slice(0, -1) : onTable;

  return (
    <div className="@container rounded-2xl felt p-3 sm:p-4">
      <div className="grid gap-3 [--tile-width:1.6rem]">
        {passedOver.length > 0 && (
          <Labeled label={`Discards, with ${counted(wall, "tile")} left to draw`}>
            <TileRow tiles={passedOver} />
          </Labeled>
        )}
        <div className="flex flex-wrap gap-x-6 gap-y-3 empty:hidden">
          {seats.map(
            ({ exposures }, owner) =>
              exposures.length > 0 && (
                <Labeled key={owner} label={`${seatName(owner)} has exposed`}>
                  {exposures.map((exposure, index) => (
                    <TileRow key={index} tiles={exposureTiles(exposure)} />
                  ))}
                </Labeled>
              ),
          )}
          {phase.kind === "claim" && (
            <Labeled label={`${seatName(phase.from)} has just thrown`}>
              <TileRow tiles={[phase.tile]} className="[--tile-width:2.4rem]" />
            </Labeled>
          )}
        </div>
        <Labeled label={`${seatName(seat)}’s rack`}>
          <TileRow
            tiles={sortTiles(rack)}
            className="[--tile-width:min(3rem,100cqw/7_-_2px)] @lg:[--tile-width:min(3rem,100cqw/14_-_2px)]"
          />
        </Labeled>
      </div>
    </div>
  );
}

function Labeled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid content-start gap-1">
      <p className="text-on-felt-soft">{label}</p>
      <div className="flex flex-wrap gap-2">{children}</div>
    </div>
  );
}
