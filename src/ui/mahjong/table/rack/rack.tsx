import clsx from "clsx";
import { Pointer } from "lucide-react";
import { useId, useState, type KeyboardEvent, type ReactNode } from "react";
import { tileName } from "@/engine/tiles/names";
import type { Tile } from "@/engine/tiles/tile";
import type { PublicSeat } from "@/engine/view/seat-view";
import { TileButton } from "@/ui/mahjong/tile-button";
import { Exposures } from "../exposures";
import motion from "../motion.module.css";
import styles from "./rack.module.css";
import { useDrag } from "./use-drag";
import type { RackControls, RackTileState } from "./use-rack";

type RackProps = {
  rack: RackControls;
  /** "Your" or "Ruth’s". */
  owner: string;
  place: PublicSeat | undefined;
  isReadOnly: boolean;
  pointed?: Tile | null;
};

export function Rack(props: RackProps): ReactNode {
  const { rack, owner, place: shownPlace, isReadOnly, pointed } = props;
  const { tiles, toggle, moveTo } = rack;
  const [focusedId, setFocusedId] = useState<number | null>(null);
  const tabStop = tiles.find(({ id }) => id === focusedId) ?? tiles.at(-1);
  const dragHandlers = useDrag(moveTo);
  const helpId = useId();

  function handleKey(event: KeyboardEvent<HTMLElement>, id: number, place: number): void {
    const last = tiles.length - 1;
    const next = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: last }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    if (event.shiftKey) return moveTo(id, next);
    const wrapped = (next + tiles.length) % tiles.length;
    event.currentTarget.parentElement
      ?.querySelector<HTMLElement>(`[data-place="${wrapped}"]`)
      ?.focus();
  }

  return (
    <section aria-label={`${owner} rack`} className={styles.rack} data-dead={shownPlace?.dead}>
      <Exposures place={shownPlace} owner={owner} className={styles.exposed} />
      <div
        role="toolbar"
        aria-label={`${owner} tiles`}
        aria-describedby={helpId}
        className="contents"
        {...dragHandlers}
      >
        {tiles.map((shown, place) => (
          <TileButton
            key={shown.id}
            tile={shown.tile}
            selected={shown.isSelected}
            label={labelOf(shown)}
            tabIndex={shown === tabStop ? 0 : -1}
            aria-disabled={shown.isLeaving || isReadOnly}
            data-id={shown.id}
            data-place={place}
            className={clsx(
              styles.tile,
              shown.isNew && styles.new,
              shown.isLeaving && styles.leaving,
            )}
            onClick={() => shown.isLeaving || isReadOnly || toggle(shown.id)}
            onFocus={() => setFocusedId(shown.id)}
            onKeyDown={(event) => handleKey(event, shown.id, place)}
          >
            {shown.isNew && <span className={clsx(styles.newMark, motion.arrive)}>new</span>}
            {shown.tile === pointed && (
              <span className={styles.pointer}>
                <Pointer />
              </span>
            )}
          </TileButton>
        ))}
      </div>
      <p aria-live="polite" className="sr-only">
        {pointed && `Your teacher is pointing at the ${tileName(pointed)}.`}
      </p>
      <p id={helpId} hidden>
        The arrow keys go from tile to tile, and Space chooses one. Shift with an arrow moves it.
      </p>
    </section>
  );
}

function labelOf({ tile, isNew, isLeaving }: RackTileState): string {
  return [tileName(tile), isNew && "new", isLeaving && "leaving"].filter(Boolean).join(", ");
}
