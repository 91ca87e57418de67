import type { Tile } from "@/engine/tiles/tile";

export function spriteId(drawing: Tile | "body" | "back"): string {
  return `tile-${drawing}`;
}
