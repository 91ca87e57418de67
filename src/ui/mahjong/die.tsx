import type { ReactNode } from "react";

/** For each face, the cells of a three-by-three grid that hold a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face, className }: { face: number; className: string }): ReactNode {
  return (
    <svg viewBox="0 0 40 40" className={className}>
      <rect width="40" height="40" rx="8" className="fill-ivory" />
      {PIPS[face - 1]?.map((cell) => (
        <circle
          key={cell}
          cx={10 + 10 * (cell % 3)}
          cy={10 + 10 * Math.floor(cell / 3)}
          r="3.6"
          className="fill-ink"
        />
      ))}
    </svg>
  );
}
