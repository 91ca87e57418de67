import { useRef, type DOMAttributes } from "react";

/** Far enough that an unsteady tap is still a tap. */
const DRAG_DISTANCE = 28;

type Drag = { id: number; x: number; y: number; hasMoved: boolean };

/** Handlers for sliding a tile along the rack. A drag can do nothing else. */
export function useDrag(moveTo: (id: number, place: number) => void): DOMAttributes<HTMLElement> {
  const drag = useRef<Drag | null>(null);

  return {
    onPointerDown({ clientX: x, clientY: y }) {
      const tile = tileAt(x, y);
      drag.current = tile && { id: tile.id, x, y, hasMoved: false };
    },
    onPointerMove({ clientX: x, clientY: y, buttons }) {
      if (buttons === 0 || !drag.current) return;
      const { current } = drag;
      const over = tileAt(x, y);
      if (!over || over.id === current.id) return;
      if (!current.hasMoved && Math.hypot(x - current.x, y - current.y) < DRAG_DISTANCE) return;
      current.hasMoved = true;
      moveTo(current.id, over.place);
    },
    onClickCapture(event) {
      const byPointer = event.detail > 0;
      if (byPointer && drag.current?.hasMoved) event.stopPropagation();
      drag.current = null;
    },
  };
}

function tileAt(x: number, y: number): { id: number; place: number } | null {
  const button = document.elementFromPoint(x, y)?.closest<HTMLElement>("button[data-place]");
  return button ? { id: Number(button.dataset.id), place: Number(button.dataset.place) } : null;
}
