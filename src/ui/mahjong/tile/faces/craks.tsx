import type { ReactElement } from "react";
import type { Rank } from "@/engine/tiles/tile";
import { INK } from "../ink";
import { NUMERALS, TEN_THOUSAND } from "./characters";
import { CornerIndex } from "./glyphs";

export function CrakFace({ rank }: { rank: Rank }): ReactElement {
  return (
    <>
      <CornerIndex name={rank} ink={INK.red} />
      <path d={NUMERALS[rank]} transform="translate(20.5 10) scale(.31)" fill={INK.black} />
      <path d={TEN_THOUSAND} transform="translate(14.5 37.5) scale(.4 .325)" fill={INK.red} />
    </>
  );
}
