import type { ReactElement } from "react";
import { INK } from "../ink";
import { brush } from "./brush";
import { CornerIndex } from "./glyphs";

/** A head that faces left, with its neck at the origin. */
const HEAD =
  "M3-2C2-6-3-8-6-5.5-8-4-10-3.5-12-4.5-13-7-17-6-16.5-3-16-1-14-.5-13-.5l.7 2.1L-11-.2-6 .6Q-4 1.8-6 3l-5 1.6L-12 3l-.8 2-1.7.2Q-14 7.5-11 7.3l.5 3.2L-8 7.2l2 2.3 1.5-3L1 8.5 0 5.5H6L3.5 2.5 9 .5z";
const HORNS = brush("-3,-5,3 0,-9,2.2 5,-10,1.6 8,-13,.2", "0,-3,3 4,-5.5,2.2 9,-5.5,1.6 12,-8,.2");
const WHISKERS = "M-15-5C-19-8-14-11-11-9M-7 1.8C-12 1.5-14 3.5-18 1.5";

/** A leg that reaches left from the origin, with three talons. */
const LEG = brush(
  "1,-1,5 -4,3,4.2 -7,2,2.6 -10,0,2.8",
  "-9,1,2.4 -10,-3,1.8 -13,-4.5,.1",
  "-9,0,2.4 -13,-1,1.8 -15.5,1,.1",
  "-9,0,2.4 -12,2.5,1.8 -12,5.5,.1",
);

/** A tuft like a flame, which points up from the origin. */
const TAIL = "M0 2C-4 0-5-3-4.5-6L-2.5-3.5C-3-7-1-9 1-11 .5-8 2-6 2-3.5L4.5-6C5-2 3 1 0 2z";

interface Pose {
  placement: string;
  body: string;
  spine: string;
  fins: string;
  head: string;
  tail: string;
  legs: string[];
}

const REARING: Pose = {
  placement: "translate(2.5 1.5) scale(.94)",
  body: brush("39,18,7 50,24,8 49,36,9 33,38,10 19,43,10 18,58,9 32,64,8 45,62,5.5 50,55,2.5"),
  spine: "M45 22Q50 25 49.5 30T41 37 26 40.5 18.5 50.5 25 61 38.5 63",
  fins: "M49 21l7 1-3 4 4 4-4 2 2 6-6-1zM40 40l1 6-5-4-2 5-3-4-3 4-1-5zM17 44l-7 2 4 3-5 5 5 1-2 7 6-1 1 7 5-3 4 5 2-4z",
  head: "translate(39 19)",
  tail: "translate(49 56) rotate(12)",
  legs: ["translate(30 37) rotate(25)", "translate(24 53) scale(-1 1)"],
};

const COILED: Pose = {
  placement: "translate(4 5) scale(.9)",
  body: brush("26,33,7 14,35,8 10,49,9 19,64,9.5 38,66,9 51,53,8 51,35,6 47,23,4 41,18,2"),
  spine: "M18 35Q13 37 12 42T14.5 56.5 28.5 65 44.5 59.5 51 44",
  fins: "M14 33l-8 1 3 4-5 5 4 2-4 7 5 1-2 8 6-1zM50 58l6-3-2-3 3-5-3-2 2-6-3-1 1-7-4 0z",
  head: "translate(26.5 33) scale(-1.08 1.08)",
  tail: "translate(42 19) rotate(-50)",
  legs: ["translate(14 50) scale(-.9 .9)", "translate(48 52) rotate(5) scale(.8)"],
};

function Dragon({ pose, ink }: { pose: Pose; ink: string }): ReactElement {
  return (
    <g fill={ink} transform={pose.placement}>
      <path d={pose.fins} fill={INK.gold} stroke={ink} strokeWidth=".6" />
      {pose.legs.map((leg) => (
        <path key={leg} d={LEG} transform={leg} />
      ))}
      <path d={TAIL} transform={pose.tail} />
      <path d={pose.body} />
      <path
        d={pose.spine}
        fill="none"
        stroke={INK.face}
        strokeWidth="1.6"
        strokeDasharray="0 3.2"
      />
      <g transform={pose.head}>
        <path d={HORNS} />
        <path d={HEAD} stroke={INK.face} strokeWidth="1.2" paintOrder="stroke" />
        <path d={WHISKERS} fill="none" stroke={ink} strokeWidth=".8" />
        <path d="M-7-2.6Q-5-5.6-1.6-4.2-3-1-7-2.6z" fill={INK.face} />
        <circle cx="-4.5" cy="-3.3" r=".9" fill={INK.black} />
      </g>
    </g>
  );
}

export function RedDragonFace(): ReactElement {
  return (
    <>
      <CornerIndex name="R" ink={INK.red} />
      <Dragon pose={REARING} ink={INK.red} />
    </>
  );
}

export function GreenDragonFace(): ReactElement {
  return (
    <>
      <CornerIndex name="G" ink={INK.green} />
      <Dragon pose={COILED} ink={INK.green} />
    </>
  );
}

/** The White Dragon: an empty frame, indexed 0 because it also stands for zero. */
export function SoapFace(): ReactElement {
  return (
    <>
      <CornerIndex name={0} ink={INK.blue} />
      <g fill="none" stroke={INK.blue}>
        <path d="M24.5 15H50V66H24.5z" strokeWidth="6" />
        <path d="M24.5 15H50V66H24.5z" stroke={INK.face} strokeWidth="2" strokeDasharray="0 5.1" />
        <path
          d="M32.5 20.5H42a2.5 2.5 0 0 0 2.5 2.5V58a2.5 2.5 0 0 0-2.5 2.5H32.5a2.5 2.5 0 0 0-2.5-2.5V23a2.5 2.5 0 0 0 2.5-2.5z"
          strokeWidth="1"
        />
      </g>
    </>
  );
}
