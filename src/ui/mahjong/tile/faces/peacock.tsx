import type { ReactElement } from "react";
import { INK } from "../ink";
import { disc, type Point } from "./shapes";

const TAIL_EYES: Point[] = [
  [10, 47],
  [10.5, 56.5],
  [16, 64.5],
  [25, 66],
];
const TAIL_ROOT = "29 39";

const TAIL_QUILLS = TAIL_EYES.map(([x, y]) => `M${TAIL_ROOT}Q${x + 5} ${y - 11} ${x} ${y}`).join(
  "",
);

function tailEyes(radius: number): string {
  return TAIL_EYES.map((eye) => disc(radius, eye)).join("");
}

/** The bird on the 1 Bam, perched on its one stick of bamboo. */
export function Peacock(): ReactElement {
  return (
    <g transform="translate(1.5 1.5) scale(.96)">
      <path d="M31 35C19 35 10 40 7 46L12 62 28 68C27 59 29 52 35 46z" fill={INK.green} />
      <path d={TAIL_QUILLS} fill="none" stroke={INK.face} strokeWidth=".7" />
      <path d={tailEyes(4.8)} fill={INK.green} />
      <path d={tailEyes(3)} fill={INK.gold} />
      <path d={tailEyes(1.6)} fill={INK.blue} />
      <path
        d="M34 60H54M35 58.6v2.8M44 58.6v2.8M53.5 58.6v2.8"
        stroke={INK.green}
        strokeWidth="2.8"
      />
      <path
        d="M38 47l-1 5 2 6M43 46l0 6 5 6M42 15l-5-6M42 15l-1-8M42 15l3-7"
        fill="none"
        stroke={INK.red}
        strokeWidth="1.2"
      />
      <path
        d={
          disc(1.5, [36.6, 8.8]) +
          disc(1.5, [40.8, 6.8]) +
          disc(1.5, [45.2, 7.8]) +
          "M47 16l8 3.4-8 1.4z"
        }
        fill={INK.red}
      />
      <path
        d="M48 17C47 12 38 12 38 19 38 24 42 27 39 30 34 30 28 33 24 41 29 48 37 50 43 48 50 45 52 38 49 31 47 27 44 24 46 22 48 21 48.5 19 48 17z"
        fill={INK.blue}
      />
      <path
        d="M42 34C36 30 27 35 20 45 29 46 46 45 42 34z"
        fill={INK.green}
        stroke={INK.face}
        strokeWidth=".9"
      />
      <path
        d="M38 36Q33 40 27 41.5M39 39.5Q36 42 32 42.6"
        fill="none"
        stroke={INK.gold}
        strokeWidth=".9"
      />
      <circle cx="44.2" cy="17.4" r="1.3" fill={INK.black} stroke={INK.face} strokeWidth="1" />
    </g>
  );
}
