import type { ReactElement } from "react";
import { INK } from "../ink";
import { brush } from "./brush";
import { CornerIndex, Glyph } from "./glyphs";
import { beads, disc, rosette } from "./shapes";

const STEMS = brush("36,40,2.4 35,52,2.4 30,63,2.8 26,70,3", "31,62,1.8 20,55,1.6 14,46,1.4");
const LEAVES =
  "M33 61C36 51 46 49 55 52 51 61 42 66 33 61zM27 65C21 58 13 58 7 62 13 68 21 70 27 65z";
const OUTER_PETALS = rosette(5, 11.5);
const INNER_PETALS = rosette(5, 6.4);
const STAMENS = beads(8, 4.6, 0.9) + disc(2.6);

export function FlowerFace(): ReactElement {
  return (
    <>
      <CornerIndex name="F" ink={INK.plum} />
      <path d={STEMS} fill={INK.green} />
      <path d={LEAVES} fill={INK.green} />
      <path
        d="M37 60Q43 55 50 54M24 64.5Q18 62 12 62.5"
        fill="none"
        stroke={INK.face}
        strokeWidth=".8"
      />
      <path
        d="M15 49C8 49 6 42 9 36 16 37 20 43 15 49z"
        fill={INK.pink}
        stroke={INK.plum}
        strokeWidth="1.2"
      />
      <path d="M16 50Q10 51 8 45L13 46.5 17 42Q19 47 16 50z" fill={INK.green} />
      <g transform="translate(37 31) rotate(12)">
        <path d={OUTER_PETALS} fill={INK.pink} stroke={INK.plum} strokeWidth="1.4" />
        <path d="M0 0l6.8-9.3M0 0l10.9 3.6M0 0v11.5M0 0l-10.9 3.6M0 0l-6.8-9.3" stroke={INK.plum} />
        <path
          d={INNER_PETALS}
          transform="rotate(36)"
          fill={INK.plum}
          stroke={INK.face}
          strokeWidth=".8"
        />
        <path d={STAMENS} fill={INK.gold} />
      </g>
    </>
  );
}

const JOKER_LETTERS = ["J", "O", "K", "E", "R"] as const;
const BELLS = disc(2.6, [9, 41]) + disc(2.6, [45, 12]) + disc(2.6, [52, 41]);

/** A jester's cap over the word. */
export function JokerFace(): ReactElement {
  return (
    <>
      <CornerIndex name="J" ink={INK.plum} />
      <path d="M23 46C21 28 26 9 43 11 35 16 37 30 39 46z" fill={INK.red} />
      <g stroke={INK.face} strokeWidth="1.6" paintOrder="stroke">
        <path d="M18 47C19 38 15 33 9 38 10 23 28 24 31 47z" fill={INK.green} />
        <path d="M43 47C42 38 46 33 52 38 51 23 33 24 30.5 47z" fill={INK.blue} />
      </g>
      <path
        d={`${BELLS}M17 45Q30.5 42 44 45V50.5Q30.5 47.5 17 50.5z`}
        fill={INK.gold}
        stroke={INK.black}
        strokeWidth=".8"
      />
      {JOKER_LETTERS.map((letter, position) => (
        <Glyph
          key={letter}
          name={letter}
          ink={INK.plum}
          transform={`translate(${6 + position * 10.25} 56.5) scale(.7 .8)`}
        />
      ))}
    </>
  );
}
