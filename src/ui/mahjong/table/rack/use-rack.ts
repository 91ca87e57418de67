import { useEffect, useState } from "react";
import type { Move } from "@/engine/game/move";
import type { SortOrder } from "@/engine/tiles/sort";
import { BLANK, type Tile } from "@/engine/tiles/tile";
import type { LegalMoves } from "@/engine/view/legal-moves";
import type { SeatView } from "@/engine/view/seat-view";
import type { RackMemory } from "../table-props";
import {
  copiesOf,
  firstArrangement,
  followRack,
  moved,
  resumed,
  rewound,
  sorted,
  type RackOrder,
  type RackTile,
} from "./arrangement";

export type RackTileState = RackTile & { isSelected: boolean; isNew: boolean; isLeaving: boolean };

export type RackControls = {
  tiles: RackTileState[];
  /** In the order of selection. */
  selected: RackTile[];
  /** Whether the open question is answered by choosing tiles. */
  isAskedFor: boolean;
  toggle: (id: number) => void;
  sort: (by: SortOrder) => void;
  moveTo: (id: number, place: number) => void;
  /** Chooses the tiles that a move would take. */
  suggest: (move: Move) => void;
  /** Notes which copies a move gives up, so that those are the ones to leave the rack. */
  noteSent: (move: Move) => void;
};

const NO_TILES = { rack: [], arrived: [], pending: [], prompt: 0, seat: 0, recent: [] };

/** The order of the player's tiles, and which of them are selected. */
export function useRack(
  seated: SeatView | null,
  legal: LegalMoves | null,
  pendingMove: Move | null,
  memory?: RackMemory,
): RackControls {
  const view = seated ?? NO_TILES;
  const [arrangement, setArrangement] = useState(() => {
    const order = memory?.recall();
    return order ? resumed(order, view) : firstArrangement(view);
  });
  const isOver = Boolean(seated?.result);
  useEffect(() => {
    memory?.keep(isOver ? null : arrangement.tiles.map(({ tile }) => tile));
  }, [memory, arrangement, isOver]);
  const [selectedIds, setSelectedIds] = useState<number[]>([]);
  const [sent, setSent] = useState<number[]>([]);

  const contents = view.rack.join();
  const moment = view.recent.at(-1)?.number ?? 0;
  const [followed, setFollowed] = useState({ contents, moment, seat: view.seat });
  const [past, setPast] = useState<RackOrder[]>([]);
  if (followed.contents !== contents || followed.seat !== view.seat) {
    setFollowed({ contents, moment, seat: view.seat });
    setPast([...past, arrangement]);
    setSent([]);
    if (!legal || followed.seat !== view.seat) setArrangement(firstArrangement(view));
    else if (moment < followed.moment) setArrangement(rewound(arrangement, view, past));
    else setArrangement(followRack(arrangement, view, sent));
  }

  // A tile lifted only to be moved must not stay selected when Discard appears.
  const question = legal?.pass || legal?.discards.length ? view.prompt : null;
  const [selectedFor, setSelectedFor] = useState(question);
  if (selectedFor !== question) {
    setSelectedFor(question);
    setSelectedIds([]);
  }

  const leaving = copiesOf(arrangement, pendingMove ? tilesOf(pendingMove) : view.pending, sent);
  const arrived = copiesOf(arrangement, view.arrived);
  const selected = selectedIds.flatMap((id) => arrangement.tiles.filter((each) => each.id === id));

  return {
    tiles: arrangement.tiles.map(({ id, tile }) => ({
      id,
      tile,
      isSelected: selectedIds.includes(id) && !leaving.includes(id),
      isNew: arrived.includes(id),
      isLeaving: leaving.includes(id),
    })),
    selected,
    isAskedFor: question !== null,
    toggle: (id) =>
      setSelectedIds((ids) =>
        ids.includes(id)
          ? ids.filter((each) => each !== id)
          : [...ids, id].slice(-(legal?.pass?.max ?? 1)),
      ),
    sort: (by) => setArrangement((current) => sorted(current, by)),
    moveTo: (id, place) => setArrangement((current) => moved(current, id, place)),
    suggest: (move) => setSelectedIds(copiesOf(arrangement, tilesOf(move), selectedIds)),
    noteSent: (move) => setSent(copiesOf(arrangement, tilesOf(move), selectedIds)),
  };
}

/** The tiles that a move takes from the rack, where the move itself says which. */
function tilesOf(move: Move): readonly Tile[] {
  if (move.do === "discard") return [move.tile];
  if (move.do === "swap") return [BLANK];
  return move.do === "pass" || move.do === "courtesy" || move.do === "call" ? move.tiles : [];
}
