import clsx from "clsx";
import { Layers } from "lucide-react";
import { useEffect, useRef, type CSSProperties, type ReactNode } from "react";
import { lyingTiles } from "@/engine/game/face-up";
import type { Discard } from "@/engine/game/state";
import { tileName } from "@/engine/tiles/names";
import { sortTiles } from "@/engine/tiles/sort";
import { TILES, type Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import type { PublicView } from "@/engine/view/seat-view";
import { Button } from "@/ui/kit/button";
import { useDisplay } from "@/ui/mahjong/display";
import { TileImage } from "@/ui/mahjong/tile/tile";
import motion from "../motion.module.css";
import { narrate } from "../narration";
import { subject, type SeatsOnScreen, type Side } from "../seating";
import styles from "./discards.module.css";

/** The tiles shrink to make room for this many more at a time, so they seldom change size. */
const ROOM_STEP = 20;

const THROWN_FROM: Record<Side, string> = {
  left: "-3em 0",
  across: "0 -2em",
  right: "3em 0",
  near: "0 3em",
};

type DiscardsProps = { view: PublicView; discards: readonly Discard[]; seating: SeatsOnScreen };

export function Discards({ view, discards, seating }: DiscardsProps): ReactNode {
  const { display, change } = useDisplay();
  const isGrouped = display.groupsDiscards;
  const onTable = lyingTiles(discards);
  const newest = discards.at(-1);
  const lastEvent = view.recent.findLast(({ kind }) => kind !== "drew" && kind !== "discarded");

  const pool = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = pool.current;
    if (!element || isGrouped) return;
    // It reports once at the start too, so the newest stays in view however the space changes.
    const observer = new ResizeObserver(() => element.scrollTo({ top: element.scrollHeight }));
    observer.observe(element);
    return () => observer.disconnect();
  }, [onTable.length, isGrouped]);

  return (
    <section aria-label="Discards" className={styles.discards}>
      <div className={styles.newest}>
        {newest && <Newest key={discards.length} discard={newest} seating={seating} />}
      </div>
      <p className={styles.wall}>
        <b className="font-display text-xl text-on-felt tabular-nums">{view.wall}</b> in the wall
      </p>
      <Button
        variant="secondaryOnFelt"
        size="compact"
        aria-label="Group discards by kind"
        aria-pressed={isGrouped}
        className={clsx(styles.toggle, "aria-pressed:bg-on-felt aria-pressed:text-ink")}
        onClick={() => change({ groupsDiscards: !isGrouped })}
      >
        <Layers /> <span>Group</span>
      </Button>
      <div
        ref={pool}
        role="group"
        aria-label={isGrouped ? "Discards by kind" : "Discards in order"}
        tabIndex={0}
        className={styles.pool}
        style={{ "--room-for": roomFor(isGrouped ? TILES : onTable) } as CSSProperties}
      >
        {isGrouped ? (
          <ByKind tiles={onTable} />
        ) : (
          onTable.map((tile, index) => (
            <TileImage key={index} tile={tile} className={motion.arrive} />
          ))
        )}
        {discards.length === 0 && <p className="m-auto text-on-felt-soft">Discards go here.</p>}
      </div>
      <p aria-hidden className={styles.lastEvent}>
        {lastEvent && narrate(lastEvent, seating)}
      </p>
    </section>
  );
}

function roomFor(tiles: readonly Tile[]): number {
  return (Math.floor(tiles.length / ROOM_STEP) + 1) * ROOM_STEP;
}

function Newest({ discard, seating }: { discard: Discard; seating: SeatsOnScreen }): ReactNode {
  const { seat, tile, takenBy } = discard;
  const isTaken = takenBy !== undefined;
  return (
    <>
      <span style={{ "--from": THROWN_FROM[seating.sideOf(seat)] } as CSSProperties}>
        <TileImage
          tile={tile}
          decorative
          className={clsx(motion.arrive, isTaken && "opacity-40")}
        />
      </span>
      <p className="max-w-full min-w-0">
        <b className={styles.tileName}>{tileName(tile)}</b>{" "}
        <span className="line-clamp-2 text-on-felt-soft">
          {subject(takenBy ?? seat, seating)} {isTaken ? "took it" : "threw it"}
        </span>
      </p>
    </>
  );
}

function ByKind({ tiles }: { tiles: readonly Tile[] }): ReactNode {
  return sortTiles([...new Set(tiles)]).map((tile) => (
    <span key={tile} className="grid justify-items-center leading-tight font-bold">
      <TileImage tile={tile} />×{countOf(tiles, tile)}
    </span>
  ));
}
