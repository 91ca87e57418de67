import type { Tile } from "@/engine/tiles/tile";
import type { RackMemory } from "@/ui/mahjong/table/game-table";

/**
 * The order of the rack, kept on this device. Only the order is at stake, so a browser that refuses
 * to store anything is not a fault.
 */
export function rackMemory(gameId: string, seat: number): RackMemory {
  const key = `rack:${gameId}:${seat}`;
  return {
    recall() {
      try {
        return localStorage.getItem(key)?.split(" ") as Tile[] | undefined;
      } catch {
        return undefined;
      }
    },
    keep(order) {
      try {
        if (order) localStorage.setItem(key, order.join(" "));
        else localStorage.removeItem(key);
      } catch {}
    },
  };
}
