/** The forecasts that fell in one tenth of the scale. */
export interface Tenth {
  readonly tenth: number;
  readonly forecasts: number;
  /** The hands that they were about. Forecasts for one hand stand or fall together. */
  readonly hands: number;
  /** Their average. */
  readonly said: number;
  /** The share that came true. */
  readonly won: number;
}

const SIZE = 400;
const MARGIN = 70;
const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];

export function calibrationPlot(
  tenths: readonly Tenth[],
  games: number,
  tolerance: number,
): string {
  const title = `The coach's chances in ${games.toLocaleString("en-US")} games`;
  const full = SIZE + 2 * MARGIN;
  const band = [
    [0, 0],
    [0, tolerance],
    [1 - tolerance, 1],
    [1, 1],
    [1, 1 - tolerance],
    [tolerance, 0],
  ] as const;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${full} ${full}" width="${full}" role="img" font-family="sans-serif" font-size="14" text-anchor="middle">`,
    `<title>${title}</title>`,
    `<rect width="${full}" height="${full}" fill="#fff"/>`,
    ...TICKS.map(gridLines),
    `<polygon points="${band.map(([said, won]) => `${x(said)},${y(won)}`).join(" ")}" fill="#cfe6d8"/>`,
    ...tenths.map(
      ({ said, won }) => `<circle cx="${x(said)}" cy="${y(won)}" r="5" fill="#14532d"/>`,
    ),
    `<text x="${x(0.5)}" y="30" font-size="18">${title}</text>`,
    `<text x="${x(0.5)}" y="52">The band is within ${tolerance * 100} points of the truth.</text>`,
    `<text x="${x(0.5)}" y="${full - 20}">The chance of winning that the coach gave</text>`,
    `<text transform="translate(20 ${y(0.5)}) rotate(-90)">How often the hand won</text>`,
    "</svg>\n",
  ].join("\n");
}

function gridLines(tick: number): string {
  return [
    `<path d="M${x(tick)} ${y(0)}V${y(1)}M${x(0)} ${y(tick)}H${x(1)}" stroke="#ddd"/>`,
    `<text x="${x(tick)}" y="${y(0) + 22}">${tick * 100}%</text>`,
    `<text x="${x(0) - 24}" y="${y(tick) + 5}">${tick * 100}%</text>`,
  ].join("");
}

function x(share: number): number {
  return Math.round(MARGIN + share * SIZE);
}

function y(share: number): number {
  return Math.round(MARGIN + (1 - share) * SIZE);
}
