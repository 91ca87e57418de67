/** Every color on a tile. A tile set restyles them all by defining these variables. */
export const INK = {
  red: "var(--tile-red, #b3261e)",
  green: "var(--tile-green, #14683c)",
  blue: "var(--tile-blue, #1c4587)",
  black: "var(--tile-black, #1f2328)",
  gold: "var(--tile-gold, #e2a325)",
  pink: "var(--tile-pink, #e9809b)",
  plum: "var(--tile-plum, #7a2362)",
  face: "var(--tile-face, #fffbef)",
  bevel: "var(--tile-bevel, #f4ebd3)",
  side: "var(--tile-side, #ddcda6)",
  outline: "var(--tile-outline, #7d6437)",
  back: "var(--tile-back, #e3a13b)",
  backLight: "var(--tile-back-light, #f3c56f)",
  backDark: "var(--tile-back-dark, #b4731c)",
} as const;
