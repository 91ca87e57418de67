import type { ReactElement } from "react";

/** Center lines of the digits and letters, each about 10 wide and 14 tall. */
const GLYPHS = {
  0: "M5 0C1.5 0 .3 3 .3 7S1.5 14 5 14 9.7 11 9.7 7 8.5 0 5 0z",
  1: "M1 2.8L5.2 0V14M1 14H9.2",
  2: "M.6 3.2C1.2-1.2 9.2-1.2 9.2 3.8 9.2 7 4 10 .6 14H9.6",
  3: "M.8 2C3-1.2 9-.5 9 3.3 9 5.6 6.8 6.6 4.4 6.6 7.4 6.6 9.5 7.8 9.5 10.2 9.5 14.6 2.6 15.2 .4 11.8",
  4: "M7.6 14V0H7L0 10H10.4",
  5: "M8.8 0H1.9L1.1 6.4C4.5 4 9.5 5.4 9.5 9.6 9.5 14.6 2.8 15.2 .5 12",
  6: "M8.2 .6C3.5-1.4 .4 2.4 .4 8.4 .4 12 2 14 5 14 11 14 11 5.6 5.2 5.6 3 5.6 1 6.8 .4 9",
  7: "M.3 0H9.6C6.4 4.4 4.4 8.6 3.8 14",
  8: "M5 6.5C-.4 6.5-.4 0 5 0S10.4 6.5 5 6.5C-1.2 6.5-1.2 14 5 14S11.2 6.5 5 6.5z",
  9: "M1.8 13.4C6.5 15.4 9.6 11.6 9.6 5.6 9.6 2 8 0 5 0-1 0-1 8.4 4.8 8.4 7 8.4 9 7.2 9.6 5",
  A: "M0 14L5 0 10 14M1.8 9.6H8.2",
  B: "M.8 0V14H5.4C10.6 14 10.6 6.6 5 6.6H.8 4.8C9.6 6.6 9.6 0 4.8 0z",
  E: "M9.2 0H.8V14H9.2M.8 6.8H8",
  F: "M9.4 0H.8V14M.8 7H8",
  G: "M10 1.8C7-1.6 0-.6 0 7 0 14.6 7 15.2 10.6 12.4V7.6H6.2",
  J: "M4.4 0H8.6V9.6C8.6 15.2 1.2 15.2 .6 10.6",
  K: "M.8 0V14M9.2 0L1 8.4M4 5.8L9.6 14",
  L: "M.8 0V14H9.2",
  N: "M.5 14V0L10.3 14V0",
  O: "M5 0C1.5 0-.4 3-.4 7S1.5 14 5 14 10.4 11 10.4 7 8.5 0 5 0z",
  R: "M.8 14V0H5C10.6 0 10.6 7.6 5 7.6H.8M5.2 7.6L9.6 14",
  S: "M9 1.8C6.8-1 .9-.6 .9 3.4 .9 8 9.4 5.6 9.4 10.4 9.4 14.8 2.6 15 .4 11.8",
  W: "M0 0L3.2 14 7.2 2 11.2 14 14.4 0",
} as const;

export type GlyphName = keyof typeof GLYPHS;

interface GlyphProps {
  name: GlyphName;
  ink: string;
  transform: string;
}

export function Glyph({ name, ink, transform }: GlyphProps): ReactElement {
  return <path d={GLYPHS[name]} transform={transform} fill="none" stroke={ink} strokeWidth="3" />;
}

/** The digit or letter at the top left. Art keeps clear of the 20 by 23 corner that it fills. */
export function CornerIndex({ name, ink }: Omit<GlyphProps, "transform">): ReactElement {
  return <Glyph name={name} ink={ink} transform="translate(6.5 6.5)" />;
}
