import { TARGETS_IN_A_STEP, type Steps } from "@/engine/steps";
import { JOKER_KIND } from "../counts";
import type { Field } from "../field";
import { COUNTER_BITS, NO_TARGET, RECORD, TABLE } from "./layout";

const ANY_NUMBER = 0x0f;

/** Where the records begin, from the table's start. */
export function recordsOffset({ depths, width }: Field): number {
  return TABLE.rows + depths.reduce((rows, depth) => rows + depth, 1) * width;
}

export function tableSize(field: Field): number {
  return recordsOffset(field) + field.targets.length * RECORD.size;
}

/** Writes a field's table, as layout.ts describes it, at an address in a kernel's memory. */
export function* writingTable(field: Field, buffer: ArrayBuffer, address: number): Steps<void> {
  const { targets, filled, exposed, depths, width } = field;
  const records = recordsOffset(field);
  const table = new Uint8Array(buffer, address, tableSize(field)).fill(0);
  table.set(depths, TABLE.depths);
  table.fill(NO_TARGET, TABLE.rows + targets.length, TABLE.rows + width);

  const firstRows = new Uint16Array(buffer, address + TABLE.firstRows, depths.length);
  for (let kind = 0, row = 1; kind < depths.length; row += depths[kind++]!) firstRows[kind] = row;

  for (let place = 0; place < targets.length; place++) {
    if (place % TARGETS_IN_A_STEP === 0) yield;
    const { line, sets, needs } = targets[place]!;
    const column = TABLE.rows + place;
    const record = records + place * RECORD.size;
    for (const { kind, exact, total } of needs) {
      const empty = total - filled[kind]!;
      table[record + kind] = counters(empty, exact);
      table[column]! += counters(empty, exact);
      for (let copies = 1; copies <= depths[kind]!; copies++) {
        const row = firstRows[kind]! + copies - 1;
        table[column + row * width] = counters(Math.min(copies, empty), Math.min(copies, exact));
      }
    }
    if (sets.length > exposed.length) table[record + JOKER_KIND] = ANY_NUMBER;
    table[record + RECORD.concealed] = Number(line.concealed);
  }
}

function counters(places: number, exactPlaces: number): number {
  return places | (exactPlaces << COUNTER_BITS);
}
