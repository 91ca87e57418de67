import { describe, expect, it } from "vitest";
import type { Tile } from "@/engine/tiles/tile";
import {
  copiesOf,
  firstArrangement,
  followRack,
  moved,
  rewound,
  sorted,
  type RackOrder,
} from "./arrangement";

const tiles = (text: string) => text.split(" ").filter(Boolean) as Tile[];
const holding = (rack: string, arrived = "") => ({ rack: tiles(rack), arrived: tiles(arrived) });
const shown = (arrangement: RackOrder) => arrangement.tiles.map(({ tile }) => tile).join(" ");

/** In the order given, with each tile's place as its id. */
const byHand = (text: string): RackOrder => ({
  tiles: tiles(text).map((tile, id) => ({ id, tile })),
  nextId: tiles(text).length,
});

describe("a rack's arrangement", () => {
  it("starts sorted, with a drawn tile at the right end", () => {
    expect(shown(firstArrangement(holding("N 2C J 9B 1B", "1B")))).toBe("J 9B 2C N 1B");
  });

  it("keeps the player’s order, and adds new tiles at the right end", () => {
    const next = followRack(byHand("N 5B J 1D"), holding("1B 1D 5B J N", "1B"), []);
    expect(shown(next)).toBe("N 5B J 1D 1B");
  });

  it("removes the very copy that was discarded", () => {
    expect(shown(followRack(byHand("5B N 5B"), holding("5B N"), [0]))).toBe("N 5B");
    expect(shown(followRack(byHand("5B N 5B"), holding("5B N"), [2]))).toBe("5B N");
  });

  it("treats a tile as new when one like it was passed", () => {
    const next = followRack(byHand("5B N E"), holding("N E 5B", "5B"), [0]);
    expect(shown(next)).toBe("N E 5B");
    expect(copiesOf(next, ["5B"])).toEqual([3]);
  });

  it("leaves in its place an offered tile that was not taken", () => {
    const next = followRack(byHand("N E 1B 2B"), holding("E 1B 2B 9D", "9D"), [0, 1]);
    expect(shown(next)).toBe("E 1B 2B 9D");
  });

  it("puts a discard back in its place after an undo, and keeps any later sorting", () => {
    const before = byHand("N 5B E 1B");
    const discarded = followRack(before, holding("N E 1B", ""), [1]);
    const later = moved(followRack(discarded, holding("N E 1B 9D", "9D"), []), 3, 0);
    expect(shown(later)).toBe("1B N E 9D");
    expect(shown(rewound(later, holding("1B 5B N E", ""), [before, discarded]))).toBe("1B 5B N E");
  });

  it("sorts by suit or by number on request", () => {
    expect(shown(sorted(byHand("2B 1C N 1B 2B"), "suit"))).toBe("1B 2B 2B 1C N");
    expect(shown(sorted(byHand("2B 1C N 1B 2B"), "number"))).toBe("1B 1C 2B 2B N");
  });

  it("moves a tile, and stops at the ends", () => {
    expect(shown(moved(byHand("N E W"), 0, 1))).toBe("E N W");
    expect(shown(moved(byHand("N E W"), 0, -1))).toBe("N E W");
    expect(shown(moved(byHand("N E W"), 1, 9))).toBe("N W E");
  });

  it("finds the preferred copies first, then the newest", () => {
    expect(copiesOf(byHand("5B 5B 5B N"), tiles("5B 5B E"), [0])).toEqual([0, 2]);
  });
});
