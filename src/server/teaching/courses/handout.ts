import type { Tile } from "@/engine/tiles/tile";
import type { Activity, ShownMeeting } from "./activities";

/** What a student may have of a meeting. The teacher's notes and set hands are left out. */
export type Handout = {
  number: number;
  title: string;
  goal: string;
  topics: { title: string; points: string[]; tiles: Tile[] }[];
  /** The lessons and drills that cover what was taught. */
  covered: Activity[];
  homework: Activity[];
  atHome: string;
};

export function handoutOf({
  number,
  title,
  goal,
  blocks,
  homework,
  atHome,
}: ShownMeeting): Handout {
  const materials = blocks.flatMap((block) => block.materials);
  return {
    number,
    title,
    goal,
    homework,
    atHome,
    topics: blocks
      .filter(({ points, tiles }) => points.length + tiles.length > 0)
      .map((block) => ({ title: block.title, points: block.points, tiles: block.tiles })),
    covered: [...new Set(materials)].filter(({ kind }) => kind !== "setHand"),
  };
}
