import { coordinates, type Point } from "./shapes";

/** Where the brush is, and how wide a mark it leaves there. */
interface Touch {
  x: number;
  y: number;
  width: number;
}

function parseStroke(stroke: string): Touch[] {
  return stroke.split(" ").map((touch) => {
    const [x = 0, y = 0, width = 0] = touch.split(",").map(Number);
    return { x, y, width };
  });
}

/** The stroke's left edge, then around its tip. Reversing the stroke gives the other half. */
function halfOutline(touches: Touch[]): Point[] {
  return touches.flatMap((touch, position): Point[] => {
    const before = touches[position - 1] ?? touch;
    const after = touches[position + 1] ?? touch;
    const heading = Math.atan2(after.y - before.y, after.x - before.x);
    const forwardX = (Math.cos(heading) * touch.width) / 2;
    const forwardY = (Math.sin(heading) * touch.width) / 2;
    const edge: Point = [touch.x + forwardY, touch.y - forwardX];
    return after === touch ? [edge, [touch.x + forwardX, touch.y + forwardY]] : [edge];
  });
}

/** A closed curve that rounds off every corner of a polygon. */
function smooth(corners: Point[]): string {
  const curves = corners.map(([x, y], position) => {
    const [nextX, nextY] = corners[(position + 1) % corners.length] ?? [x, y];
    return { control: coordinates(x, y), end: coordinates((x + nextX) / 2, (y + nextY) / 2) };
  });
  return `M${curves.at(-1)?.end}Q${curves.map(({ control, end }) => `${control} ${end}`).join(" ")}z`;
}

/**
 * The outline of marks made by a brush that swells and tapers, as path data to fill.
 * Each stroke lists the points that steer it, as "x,y,width x,y,width …".
 */
export function brush(...strokes: string[]): string {
  return strokes
    .map(parseStroke)
    .map((touches) => smooth([...halfOutline(touches), ...halfOutline(touches.toReversed())]))
    .join("");
}
