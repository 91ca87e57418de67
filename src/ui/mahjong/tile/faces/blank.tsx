import type { ReactElement } from "react";
import { INK } from "../ink";
import { Glyph } from "./glyphs";

const LETTERS = ["B", "L", "A", "N", "K"] as const;

/** A real blank is bare. The word keeps it from passing for a Soap, or a tile still loading. */
export function BlankFace(): ReactElement {
  return (
    <>
      {LETTERS.map((letter, position) => (
        <Glyph
          key={letter}
          name={letter}
          ink={INK.black}
          transform={`translate(${6 + position * 10.25} 56.5) scale(.7 .8)`}
        />
      ))}
    </>
  );
}
