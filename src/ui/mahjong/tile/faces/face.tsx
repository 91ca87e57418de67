import type { ReactElement } from "react";
import { isSuitTile, rankOf, suitOf, type Tile } from "@/engine/tiles/tile";
import { BamFace } from "./bams";
import { BlankFace } from "./blank";
import { CrakFace } from "./craks";
import { DotFace } from "./dots";
import { GreenDragonFace, RedDragonFace, SoapFace } from "./dragons";
import { FlowerFace, JokerFace } from "./flower-and-joker";
import { WindFace } from "./winds";

const SUIT_FACES = { B: BamFace, C: CrakFace, D: DotFace };

/** Everything inked on a tile: its corner index and its art. */
export function Face({ tile }: { tile: Tile }): ReactElement {
  if (isSuitTile(tile)) {
    const SuitFace = SUIT_FACES[suitOf(tile)];
    return <SuitFace rank={rankOf(tile)} />;
  }
  switch (tile) {
    case "RD":
      return <RedDragonFace />;
    case "GD":
      return <GreenDragonFace />;
    case "WD":
      return <SoapFace />;
    case "F":
      return <FlowerFace />;
    case "J":
      return <JokerFace />;
    case "BL":
      return <BlankFace />;
    default:
      return <WindFace wind={tile} />;
  }
}
