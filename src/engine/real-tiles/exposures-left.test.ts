import { expect, test } from "vitest";
import { tiles } from "@/engine/tiles/notation";
import { exposuresLeft } from "./exposures-left";

const shapes = (inUse, room) =>
  exposuresLeft("5B", tiles(inUse), room).map(({ size, jokers }) => [size, jokers]);

test("an exposure fits the room that is left, and is never all jokers", () => {
  expect(shapes("F", 3)).toEqual([
    [3, 0],
    [3, 1],
    [3, 2],
  ]);
  expect(shapes("F", 2)).toEqual([]);
});

test("an exposure takes only the tiles and jokers that are still in the box", () => {
  expect(shapes("5B 5B J J J J J J", 14)).toEqual([
    [3, 1],
    [3, 2],
    [4, 2],
  ]);
  expect(shapes("5B 5B 5B 5B", 14)).toEqual([]);
});
