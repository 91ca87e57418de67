import type { ReactElement } from "react";
import type { Rank } from "@/engine/tiles/tile";
import { INK } from "../ink";
import { CornerIndex } from "./glyphs";
import { Peacock } from "./peacock";
import { coordinates } from "./shapes";

const { red, green, blue } = INK;

interface StickLayout {
  length: number;
  width: number;
  sticks: [x: number, y: number, ink: string, degrees?: number][];
}

// Each line of an arrangement is a row on the tile.
// prettier-ignore
const ARRANGEMENTS: Record<Exclude<Rank, 1>, StickLayout> = {
  2: { length: 28, width: 9, sticks: [
    [31, 24, green],
    [31, 55, green],
  ] },
  3: { length: 28, width: 9, sticks: [
    [31, 24, green],
    [19, 55, green], [43, 55, green],
  ] },
  4: { length: 21, width: 8.6, sticks: [
    [20, 36, green], [40, 36, green],
    [20, 59.5, green], [40, 59.5, green],
  ] },
  5: { length: 21, width: 8, sticks: [
    [14.5, 36, green], [45.5, 36, green],
    [30, 47.7, red],
    [14.5, 59.5, green], [45.5, 59.5, green],
  ] },
  6: { length: 21, width: 8, sticks: [
    [14.5, 36, green], [30, 36, green], [45.5, 36, green],
    [14.5, 59.5, green], [30, 59.5, green], [45.5, 59.5, green],
  ] },
  7: { length: 19, width: 7.6, sticks: [
    [30, 18.5, red],
    [14.5, 39.5, green], [30, 39.5, blue], [45.5, 39.5, green],
    [14.5, 60.5, green], [30, 60.5, blue], [45.5, 60.5, green],
  ] },
  8: { length: 21, width: 5.6, sticks: [
    [10.5, 36, green], [22.7, 36, green, 33], [37.3, 36, green, -33], [49.5, 36, green],
    [10.5, 59.5, green], [22.7, 59.5, green, -33], [37.3, 59.5, green, 33], [49.5, 59.5, green],
  ] },
  9: { length: 19, width: 6.4, sticks: [
    [26.5, 16.5, green], [38, 16.5, red], [49.5, 16.5, green],
    [26.5, 38, green], [38, 38, red], [49.5, 38, green],
    [26.5, 59.5, green], [38, 59.5, red], [49.5, 59.5, green],
  ] },
};

const JOINT = 2.4;

/** An upright stick about the origin: three joints, and between them two grooved, waisted lengths. */
function stickOutline(length: number, width: number): string {
  const span = (length - 3 * JOINT) / 2;
  const side = (direction: number): string => {
    const joint = `a1 1 0 0 1 ${coordinates(0, direction * JOINT)}`;
    const waist = `q${coordinates(-0.26 * width * direction, (span / 2) * direction, 0, span * direction)}`;
    return joint + waist + joint + waist + joint;
  };
  const groove = (top: number): string =>
    `M-.5 ${coordinates(top)}h1v${coordinates(span - 0.6)}h-1z`;
  return `M${width / 2} ${-length / 2}${side(1)}h${-width}${side(-1)}z${groove(1.5)}${groove(-span - 0.9)}`;
}

function Sticks({ length, width, sticks }: StickLayout): ReactElement {
  const outline = stickOutline(length, width);
  return (
    <g fillRule="evenodd">
      {sticks.map(([x, y, ink, degrees = 0]) => (
        <path
          key={`${x} ${y}`}
          d={outline}
          transform={`translate(${x} ${y}) rotate(${degrees})`}
          fill={ink}
        />
      ))}
    </g>
  );
}

export function BamFace({ rank }: { rank: Rank }): ReactElement {
  return (
    <>
      <CornerIndex name={rank} ink={green} />
      {rank === 1 ? <Peacock /> : <Sticks {...ARRANGEMENTS[rank]} />}
    </>
  );
}
