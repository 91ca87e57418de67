import type { ReactElement } from "react";
import { HAND_SIZE } from "@/engine/tiles/hand";
import type { Tile } from "@/engine/tiles/tile";
import { FaceUpBody } from "@/ui/mahjong/tile/body";
import { Face } from "@/ui/mahjong/tile/faces/face";

export const PICTURE_SIZE = { width: 1200, height: 630 };

// An image has no style sheet to take the site's colors from.
const COLORS = { felt: "#14463a", onFelt: "#fbf6e9", brass: "#f0cb7a" };
const TILE = { across: 62, down: 84 };
const RACK_WIDTH = 1080;
const ROW_HEIGHT = 190;

type SharePicture = { title: string; tiles: readonly Tile[]; caption: string };

/** The picture that a chat or a mail shows beside a link. */
export async function sharePicture({ title, tiles, caption }: SharePicture): Promise<ReactElement> {
  return (
    <div
      style={{
        ...PICTURE_SIZE,
        display: "flex",
        flexDirection: "column",
        alignItems: "center",
        justifyContent: "space-between",
        padding: 36,
        background: COLORS.felt,
      }}
    >
      <div style={{ fontSize: 72, color: COLORS.onFelt, textAlign: "center" }}>{title}</div>
      {/* eslint-disable-next-line @next/next/no-img-element -- drawn into a PNG, not a page */}
      <img alt="" {...await rackImage(tiles)} />
      <div style={{ fontSize: 36, color: COLORS.brass }}>{caption}</div>
    </div>
  );
}

/** One or two rows, large enough to read in a thumbnail. */
async function rackImage(
  rack: readonly Tile[],
): Promise<{ src: string; width: number; height: number }> {
  // Next refuses a static import of this in server code.
  const { renderToStaticMarkup } = await import("react-dom/server");
  const columns = Math.ceil(Math.max(rack.length, HAND_SIZE) / 2);
  const width = Math.min(columns, rack.length) * TILE.across;
  const rows = Math.ceil(rack.length / columns);
  const height = rows * TILE.down;
  const box = { width: RACK_WIDTH, height: rows * ROW_HEIGHT };
  const svg = renderToStaticMarkup(
    <svg xmlns="http://www.w3.org/2000/svg" {...box} viewBox={`0 0 ${width} ${height}`}>
      {rack.map((tile, place) => (
        <g
          key={place}
          transform={`translate(${(place % columns) * TILE.across} ${Math.floor(place / columns) * TILE.down})`}
          strokeLinecap="round"
          strokeLinejoin="round"
        >
          <FaceUpBody />
          <Face tile={tile} />
        </g>
      ))}
    </svg>,
  );
  // The PNG renderer knows no CSS variables, so each gives way to its default.
  const inked = svg.replaceAll(/var\(--[\w-]+, ([^)]+)\)/g, "$1");
  return { ...box, src: `data:image/svg+xml;base64,${btoa(inked)}` };
}
