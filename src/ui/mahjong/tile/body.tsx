import type { ReactElement } from "react";
import { disc, rosette } from "./faces/shapes";
import { INK } from "./ink";

const BACK_BLOSSOM = rosette(8, 10) + rosette(8, 5.6) + disc(2.6);

/** A blank tile lying face up: ivory over an amber back, which shows along the near edge. */
export function FaceUpBody(): ReactElement {
  return (
    <>
      <rect
        x=".4"
        y=".4"
        width="59.2"
        height="79.2"
        rx="7"
        fill={INK.back}
        stroke={INK.outline}
        strokeWidth=".8"
      />
      <rect x=".8" y=".8" width="58.4" height="76" rx="6.6" fill={INK.side} />
      <rect
        x="1.5"
        y="1.5"
        width="57"
        height="72"
        rx="5.9"
        fill={INK.face}
        stroke={INK.bevel}
        strokeWidth="1.4"
      />
    </>
  );
}

/** The same tile turned over, with a blossom engraved in its back. */
export function FaceDownBody(): ReactElement {
  return (
    <>
      <rect
        x=".4"
        y=".4"
        width="59.2"
        height="79.2"
        rx="7"
        fill={INK.bevel}
        stroke={INK.outline}
        strokeWidth=".8"
      />
      <rect x=".8" y=".8" width="58.4" height="75.6" rx="6.6" fill={INK.backDark} />
      <rect
        x="1.5"
        y="1.5"
        width="57"
        height="71.6"
        rx="5.9"
        fill={INK.back}
        stroke={INK.backLight}
        strokeWidth="1.4"
      />
      <g transform="translate(30 37.3)" fill="none" stroke={INK.backDark}>
        <path d="M-19-30H19a5 5 0 0 0 5 5V25a5 5 0 0 0-5 5H-19a5 5 0 0 0-5-5V-25a5 5 0 0 0 5-5z" />
        <path d={BACK_BLOSSOM} fill={INK.backLight} />
      </g>
    </>
  );
}
