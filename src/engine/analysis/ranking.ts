import { finish, type Steps } from "@/engine/steps";
import { HAND_SIZE } from "@/engine/tiles/hand";
import { TILES } from "@/engine/tiles/tile";
import type { Field } from "./field";
import type { Kernel } from "./kernel/kernel";
import {
  AWAY_ADDRESS,
  BLOCK,
  BY_KIND_ADDRESS,
  HELD_ADDRESS,
  MEMORY_SIZE,
  NEAR_ADDRESS,
  SOME_DEAD_ADDRESS,
  TABLES_ADDRESS,
  UNSEEN_ADDRESS,
  WEIGHT_COUNT,
  weightIndex,
  WEIGHTS_ADDRESS,
  WIDEST_ROW,
} from "./kernel/layout";
import { plainKernel } from "./kernel/plain-kernel";
import { simdKernel } from "./kernel/simd-kernel";
import { recordsOffset, tableSize, writingTable } from "./kernel/write-table";

// Ranking allocates nothing. Its answers lie in the kernel's memory until the next `rank`.
const kernel = bestKernel();
const { buffer } = kernel;
const held = new Uint8Array(buffer, HELD_ADDRESS, TILES.length);
const unseen = new Int8Array(buffer, UNSEEN_ADDRESS, TILES.length);
const weights = new Float64Array(buffer, WEIGHTS_ADDRESS, WEIGHT_COUNT);
const byKind = new Float64Array(buffer, BY_KIND_ADDRESS, TILES.length);
const dead = new Uint8Array(buffer, SOME_DEAD_ADDRESS, 1);
const away = new Uint8Array(buffer, AWAY_ADDRESS, WIDEST_ROW);
const near = new Int32Array(buffer, NEAR_ADDRESS, WIDEST_ROW);

/** Tables are written one after another as they are needed. When the memory is full, it starts over. */
const shelf: { free: number; era: number } = { free: TABLES_ADDRESS, era: 1 };

/** Measures a rack, counted by kind, against a field. Returns the fewest tiles away from any target. */
export function rank(field: Field, inRack: ArrayLike<number>): number {
  if (field.era !== shelf.era) finish(shelving(field));
  held.set(inRack);
  return kernel.measure(field.address, field.width);
}

/** After `rank`, finds the targets that are at most `most` away, and returns their count. */
export function findNear(field: Field, most: number): number {
  return kernel.listNear(field.width, Math.min(most, HAND_SIZE));
}

/** After `findNear`, the place in the field of one of those targets. They are in the card's order. */
export function nearPlace(nth: number): number {
  return near[nth]!;
}

export function awayAt(place: number): number {
  return away[place]!;
}

/** A copy of `awayAt` for the whole field. */
export function awayRow({ targets }: Field): Uint8Array {
  return away.slice(0, targets.length);
}

/** Says what a target counts for in `weighNear`, from then on. */
export function setWeights(
  weightOf: (away: number, exactMissing: number, concealed: boolean) => number,
): void {
  for (let tiles = 0; tiles <= HAND_SIZE; tiles++) {
    for (let exact = 0; exact <= tiles; exact++) {
      weights[weightIndex(tiles, exact, 0)] = weightOf(tiles, exact, false);
      weights[weightIndex(tiles, exact, 1)] = weightOf(tiles, exact, true);
    }
  }
}

/** After `findNear`, the weight of its targets, but for those whose singles or pairs cannot come. */
export function weighNear(field: Field, count: number, unseenByKind: Int8Array): number {
  unseen.set(unseenByKind);
  return kernel.weighNear(field.records, count);
}

export function someWereDead(): boolean {
  return dead[0] === 1;
}

/** After `weighNear`, for each kind on the rack, the weight of the targets that would miss one. */
export function copyWeightByKind(into: Float64Array): void {
  into.set(byKind);
}

export function* shelving(field: Field): Steps<void> {
  if (field.era === shelf.era) return;
  if (field.width > WIDEST_ROW) throw new RangeError("The card has too many targets to rank.");
  const size = Math.ceil(tableSize(field) / BLOCK) * BLOCK;
  if (shelf.free + size > MEMORY_SIZE) {
    shelf.free = TABLES_ADDRESS;
    shelf.era++;
  }
  const { free: address, era } = shelf;
  shelf.free += size;

  const writing = writingTable(field, buffer, address);
  while (!writing.next().done) {
    yield;
    // The memory has started over between two steps, so this place is now another table's.
    if (shelf.era !== era) return;
  }
  field.address = address;
  field.records = address + recordsOffset(field);
  field.era = era;
}

/** An iPad in Lockdown Mode has no WebAssembly, and a page's security policy may forbid it. */
function bestKernel(): Kernel {
  try {
    return simdKernel();
  } catch {
    return plainKernel();
  }
}
