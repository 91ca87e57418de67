import type { ReactElement } from "react";
import type { Wind } from "@/engine/tiles/tile";
import { INK } from "../ink";
import { WIND_CHARACTERS } from "./characters";
import { CornerIndex } from "./glyphs";

export function WindFace({ wind }: { wind: Wind }): ReactElement {
  return (
    <>
      <CornerIndex name={wind} ink={INK.black} />
      <path d={WIND_CHARACTERS[wind]} transform="translate(9 23) scale(.45)" fill={INK.black} />
    </>
  );
}
