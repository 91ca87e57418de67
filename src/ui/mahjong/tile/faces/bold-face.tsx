import type { ReactElement } from "react";
import { isSuitTile, rankOf, suitOf, WINDS, type Suit, type Tile } from "@/engine/tiles/tile";
import { INK } from "../ink";
import { TEN_THOUSAND } from "./characters";
import { Face } from "./face";
import { Glyph } from "./glyphs";

const SUIT_INKS: Record<Suit, string> = { B: INK.green, C: INK.red, D: INK.blue };

const SUIT_MARKS: Record<Suit, ReactElement> = {
  B: <path d="M13 59H47M12 53V65M30 53V65M48 53V65" stroke={INK.green} strokeWidth="6" />,
  C: <path d={TEN_THOUSAND} transform="translate(15 45) scale(.3 .26)" fill={INK.red} />,
  D: (
    <g transform="translate(30 58.5)">
      <circle r="9.5" fill="none" stroke={INK.blue} strokeWidth="4" />
      <circle r="4.5" fill={INK.blue} />
    </g>
  ),
};

/** A tile's usual face and its bold one, if it has one. The tile set's variables choose. */
export function SwitchedFace({ tile }: { tile: Tile }): ReactElement {
  const bold = boldFace(tile);
  if (!bold) return <Face tile={tile} />;
  return (
    <>
      <g style={{ display: "var(--tile-usual-face, inline)" }}>
        <Face tile={tile} />
      </g>
      <g style={{ display: "var(--tile-bold-face, none)" }}>{bold}</g>
    </>
  );
}

/** One large digit over the mark of its suit, or a wind's letter: nothing to count. */
function boldFace(tile: Tile): ReactElement | null {
  if (isSuitTile(tile)) {
    const suit = suitOf(tile);
    return (
      <>
        <Glyph name={rankOf(tile)} ink={SUIT_INKS[suit]} transform="translate(19 9.5) scale(2.2)" />
        {SUIT_MARKS[suit]}
      </>
    );
  }
  const wind = WINDS.find((each) => each === tile);
  if (!wind) return null;
  const left = wind === "W" ? 10 : 16;
  return <Glyph name={wind} ink={INK.black} transform={`translate(${left} 18) scale(2.8)`} />;
}
