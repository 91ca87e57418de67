import {
  AWAY_ADDRESS,
  BLOCK,
  COUNTER_BITS,
  COUNTERS_ADDRESS,
  HELD_ADDRESS,
  LOW_COUNTER,
  PICKED_ADDRESS,
  TABLE_DEPTHS,
  TABLE_FIRST_ROWS,
  TABLE_ROWS,
} from "../layout";
import { JOKER_KIND } from "./host";
import { leastByte, lowestBit, maskOf, VECTOR, withoutLowestBit } from "./vectors";

export function measure(table: i32, width: i32): i32 {
  const pickedEnd = pickRows(table, width);
  const jokers = v128.load8_splat(HELD_ADDRESS + JOKER_KIND);
  let least = i8x16.splat(i8(LOW_COUNTER));

  for (let block = 0; block < width; block += BLOCK) {
    // A block's counters stay in four registers while every picked row is taken from them.
    const emptyRack = table + TABLE_ROWS + block;
    let first = v128.load(emptyRack);
    let second = v128.load(emptyRack, VECTOR);
    let third = v128.load(emptyRack, 2 * VECTOR);
    let fourth = v128.load(emptyRack, 3 * VECTOR);
    for (let picked = PICKED_ADDRESS; picked < pickedEnd; picked += sizeof<i32>()) {
      const row = load<i32>(picked) + block;
      first = i8x16.sub(first, v128.load(row));
      second = i8x16.sub(second, v128.load(row, VECTOR));
      third = i8x16.sub(third, v128.load(row, 2 * VECTOR));
      fourth = i8x16.sub(fourth, v128.load(row, 3 * VECTOR));
    }
    least = i8x16.min_u(least, storeAway(block, first, jokers));
    least = i8x16.min_u(least, storeAway(block + VECTOR, second, jokers));
    least = i8x16.min_u(least, storeAway(block + 2 * VECTOR, third, jokers));
    least = i8x16.min_u(least, storeAway(block + 3 * VECTOR, fourth, jokers));
  }
  return leastByte(least);
}

/** Lists one row for each kind that the rack holds and the table uses. Returns the list's end. */
function pickRows(table: i32, width: i32): i32 {
  const depths = table + TABLE_DEPTHS;
  let end = PICKED_ADDRESS;
  let kinds = usedKinds(depths, 0) | usedKinds(depths, 1) | usedKinds(depths, 2);
  for (; kinds !== 0; kinds = withoutLowestBit(kinds)) {
    const kind = lowestBit(kinds);
    const copies = min<i32>(load<u8>(kind, HELD_ADDRESS), load<u8>(depths + kind));
    const firstRow: i32 = load<u16>(table + kind * sizeof<u16>(), TABLE_FIRST_ROWS);
    store<i32>(end, table + TABLE_ROWS + (firstRow + copies - 1) * width);
    end += sizeof<i32>();
  }
  return end;
}

/** Of the `nth` sixteen kinds, those that the rack holds and the table has rows for. */
function usedKinds(depths: i32, nth: i32): u64 {
  const held = v128.load(HELD_ADDRESS + nth * VECTOR);
  const copies = i8x16.min_u(held, v128.load(depths + nth * VECTOR));
  return maskOf(i8x16.ne(copies, i8x16.splat(0)), nth);
}

/** Stores sixteen targets' counters, and their tiles away: max(exact places, places − jokers). */
function storeAway(place: i32, counters: v128, jokers: v128): v128 {
  const lowCounters = i8x16.splat(i8(LOW_COUNTER));
  const places = v128.and(counters, lowCounters);
  const exactPlaces = v128.and(i16x8.shr_u(counters, COUNTER_BITS), lowCounters);
  const away = i8x16.max_u(exactPlaces, i8x16.sub_sat_u(places, jokers));
  v128.store(place, counters, COUNTERS_ADDRESS);
  v128.store(place, away, AWAY_ADDRESS);
  return away;
}
