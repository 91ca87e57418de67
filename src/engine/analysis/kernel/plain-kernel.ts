import { TILES } from "@/engine/tiles/tile";
import { JOKER_KIND } from "../counts";
import type { Kernel } from "./kernel";
import {
  AWAY_ADDRESS,
  BY_KIND_ADDRESS,
  COUNTER_BITS,
  COUNTERS_ADDRESS,
  HELD_ADDRESS,
  LOW_COUNTER,
  MEMORY_SIZE,
  NEAR_ADDRESS,
  RECORD_CONCEALED,
  RECORD_SIZE,
  SOME_DEAD_ADDRESS,
  TABLE_DEPTHS,
  TABLE_FIRST_ROWS,
  TABLE_ROWS,
  UNSEEN_ADDRESS,
  WEIGHT_COUNT,
  weightIndex,
  WEIGHTS_ADDRESS,
  WIDEST_ROW,
} from "./layout";

/** The kernel a byte at a time: the tests' oracle, and what runs where there is no WebAssembly. */
export function plainKernel(): Kernel {
  const buffer = new ArrayBuffer(MEMORY_SIZE);
  const bytes = new Uint8Array(buffer);
  const held = new Uint8Array(buffer, HELD_ADDRESS, TILES.length);
  const unseen = new Int8Array(buffer, UNSEEN_ADDRESS, TILES.length);
  const weights = new Float64Array(buffer, WEIGHTS_ADDRESS, WEIGHT_COUNT);
  const byKind = new Float64Array(buffer, BY_KIND_ADDRESS, TILES.length);
  const counters = new Uint8Array(buffer, COUNTERS_ADDRESS, WIDEST_ROW);
  const away = new Uint8Array(buffer, AWAY_ADDRESS, WIDEST_ROW);
  const near = new Int32Array(buffer, NEAR_ADDRESS, WIDEST_ROW);

  function measure(table: number, width: number): number {
    const rows = table + TABLE_ROWS;
    const firstRows = new Uint16Array(buffer, table + TABLE_FIRST_ROWS, TILES.length);
    counters.set(bytes.subarray(rows, rows + width));
    for (let kind = 0; kind < JOKER_KIND; kind++) {
      const copies = Math.min(held[kind]!, bytes[table + TABLE_DEPTHS + kind]!);
      if (copies === 0) continue;
      const row = rows + (firstRows[kind]! + copies - 1) * width;
      for (let place = 0; place < width; place++) counters[place]! -= bytes[row + place]!;
    }

    let least = LOW_COUNTER;
    for (let place = 0; place < width; place++) {
      const places = counters[place]! & LOW_COUNTER;
      away[place] = Math.max(counters[place]! >> COUNTER_BITS, places - held[JOKER_KIND]!);
      least = Math.min(least, away[place]!);
    }
    return least;
  }

  function listNear(width: number, most: number): number {
    let count = 0;
    for (let place = 0; place < width; place++) {
      if (away[place]! <= most) near[count++] = place;
    }
    return count;
  }

  function isDead(record: number): boolean {
    return held.some((copies, kind) => {
      const exact = bytes[record + kind]! >> COUNTER_BITS;
      return exact > Math.max(0, copies + unseen[kind]!);
    });
  }

  function weighNear(records: number, count: number): number {
    let sum = 0;
    byKind.fill(0);
    bytes[SOME_DEAD_ADDRESS] = 0;
    for (const place of near.subarray(0, count)) {
      const record = records + place * RECORD_SIZE;
      if (isDead(record)) {
        bytes[SOME_DEAD_ADDRESS] = 1;
        continue;
      }
      const exactMissing = counters[place]! >> COUNTER_BITS;
      const concealed = bytes[record + RECORD_CONCEALED]!;
      const weight = weights[weightIndex(away[place]!, exactMissing, concealed)]!;
      sum += weight;
      held.forEach((copies, kind) => {
        if (copies > 0 && copies <= (bytes[record + kind]! & LOW_COUNTER)) byKind[kind]! += weight;
      });
    }
    return sum;
  }

  return { buffer, measure, listNear, weighNear };
}
