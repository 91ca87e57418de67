export type Point = readonly [x: number, y: number];

/** Path numbers, kept to one decimal so that a table full of tiles stays light. */
export function coordinates(...values: number[]): string {
  return values.map((value) => Number(value.toFixed(1))).join(" ");
}

/** The point at `radius` from the origin, `turns` clockwise from straight up. */
export function polar(radius: number, turns: number): Point {
  const angle = turns * 2 * Math.PI;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

export function disc(radius: number, [x, y]: Point = [0, 0]): string {
  const halfTurn = `a${radius} ${radius} 0 0 0`;
  return `M${coordinates(x - radius, y)}${halfTurn} ${2 * radius} 0${halfTurn} ${-2 * radius} 0z`;
}

/** Round petals about the origin, which meet at `radius`. */
export function rosette(petals: number, radius: number): string {
  const joins = Array.from({ length: petals + 1 }, (_, petal) =>
    coordinates(...polar(radius, (petal + 0.5) / petals)),
  );
  // SVG enlarges an arc that is too small to reach its end, which makes each petal a half circle.
  return `M${joins.join("A.1 .1 0 0 1 ")}z`;
}

/** Small discs, evenly spaced around the origin. */
export function beads(count: number, ringRadius: number, beadRadius: number): string {
  return Array.from({ length: count }, (_, bead) =>
    disc(beadRadius, polar(ringRadius, bead / count)),
  ).join("");
}
