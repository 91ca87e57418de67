import type { ReactElement } from "react";
import type { Rank } from "@/engine/tiles/tile";
import { INK } from "../ink";
import { CornerIndex } from "./glyphs";
import { beads, disc, rosette } from "./shapes";

const { red, green, blue } = INK;

interface CoinLayout {
  radius: number;
  dots: [x: number, y: number, ink: string][];
}

// Each line of an arrangement is a row on the tile.
// prettier-ignore
const ARRANGEMENTS: Record<Exclude<Rank, 1>, CoinLayout> = {
  2: { radius: 12.4, dots: [
    [32, 29, green],
    [32, 57, blue],
  ] },
  3: { radius: 9.6, dots: [
    [45, 21, blue],
    [30, 40, red],
    [15, 59, green],
  ] },
  4: { radius: 10.2, dots: [
    [18.5, 36.5, blue], [41.5, 36.5, green],
    [18.5, 59.5, green], [41.5, 59.5, blue],
  ] },
  5: { radius: 8.8, dots: [
    [16, 34, blue], [44, 34, green],
    [30, 47.7, red],
    [16, 61.4, green], [44, 61.4, blue],
  ] },
  6: { radius: 8.2, dots: [
    [27, 22, green], [45, 22, green],
    [27, 43.5, red], [45, 43.5, red],
    [27, 61, red], [45, 61, red],
  ] },
  7: { radius: 7.2, dots: [
    [15, 32, green], [30, 25.5, green], [45, 19, green],
    [21.5, 47.5, red], [38.5, 47.5, red],
    [21.5, 63, red], [38.5, 63, red],
  ] },
  8: { radius: 7.4, dots: [
    [29, 14, blue], [45.5, 14, blue],
    [29, 30, blue], [45.5, 30, blue],
    [29, 46, blue], [45.5, 46, blue],
    [29, 62, blue], [45.5, 62, blue],
  ] },
  9: { radius: 7.3, dots: [
    [13.5, 31.5, blue], [30, 31.5, blue], [46.5, 31.5, blue],
    [13.5, 47.2, red], [30, 47.2, red], [46.5, 47.2, red],
    [13.5, 63, green], [30, 63, green], [46.5, 63, green],
  ] },
};

/** A coin of radius 100, with a ring and a blossom cut out of it. */
const COIN = disc(100) + disc(74) + disc(65) + rosette(6, 27) + disc(14);

const MEDALLION_RIM = rosette(16, 19) + disc(14.5) + beads(16, 18, 1.2);
const MEDALLION_PETALS = rosette(8, 9.3) + disc(7.2);
const MEDALLION_HEART = disc(6) + rosette(4, 2.4) + disc(1);

function Medallion(): ReactElement {
  return (
    <g transform="translate(31 46)" fillRule="evenodd">
      <circle r="15" fill={INK.gold} />
      <path d={MEDALLION_RIM} fill={blue} />
      <path d={MEDALLION_PETALS} fill={green} />
      <circle r="7.2" fill={INK.face} />
      <path d={MEDALLION_HEART} fill={red} />
    </g>
  );
}

function Coins({ radius, dots }: CoinLayout): ReactElement {
  return (
    <g fillRule="evenodd">
      {dots.map(([x, y, ink]) => (
        <path
          key={`${x} ${y}`}
          d={COIN}
          transform={`translate(${x} ${y}) scale(${(radius / 100).toFixed(3)})`}
          fill={ink}
        />
      ))}
    </g>
  );
}

export function DotFace({ rank }: { rank: Rank }): ReactElement {
  return (
    <>
      <CornerIndex name={rank} ink={blue} />
      {rank === 1 ? <Medallion /> : <Coins {...ARRANGEMENTS[rank]} />}
    </>
  );
}
