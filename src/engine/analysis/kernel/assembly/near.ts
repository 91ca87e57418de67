import {
  AWAY_ADDRESS,
  BLOCK,
  BY_KIND_ADDRESS,
  COUNTER_BITS,
  COUNTERS_ADDRESS,
  HELD_ADDRESS,
  LOW_COUNTER,
  NEAR_ADDRESS,
  RECORD_CONCEALED,
  RECORD_SIZE,
  SOME_DEAD_ADDRESS,
  UNSEEN_ADDRESS,
  weightIndex,
  WEIGHTS_ADDRESS,
} from "../layout";
import { JOKER_KIND } from "./host";
import { lowestBit, maskOf, VECTOR, withoutLowestBit } from "./vectors";

export function listNear(width: i32, most: i32): i32 {
  const tooFar = i8x16.splat(i8(most + 1));
  let count = 0;
  for (let block = 0; block < width; block += BLOCK) {
    let near =
      maskOf(i8x16.lt_s(v128.load(block, AWAY_ADDRESS), tooFar), 0) |
      maskOf(i8x16.lt_s(v128.load(block, AWAY_ADDRESS + VECTOR), tooFar), 1) |
      maskOf(i8x16.lt_s(v128.load(block, AWAY_ADDRESS + 2 * VECTOR), tooFar), 2) |
      maskOf(i8x16.lt_s(v128.load(block, AWAY_ADDRESS + 3 * VECTOR), tooFar), 3);
    for (; near !== 0; near = withoutLowestBit(near)) {
      store<i32>(count++ * sizeof<i32>(), block + lowestBit(near), NEAR_ADDRESS);
    }
  }
  return count;
}

/** A record is three vectors of kinds, so each test of one is made three times. */
export function weighNear(records: i32, count: i32): f64 {
  clearAnswers();
  const limits0 = largestLiveCounters(0);
  const limits1 = largestLiveCounters(1);
  const limits2 = largestLiveCounters(2);
  const lastCopies0 = lastCopies(0);
  const lastCopies1 = lastCopies(1);
  const lastCopies2 = lastCopies(2);

  let sum: f64 = 0;
  for (let nth = 0; nth < count; nth++) {
    const place = load<i32>(nth * sizeof<i32>(), NEAR_ADDRESS);
    const record = records + place * RECORD_SIZE;
    const needs0 = v128.load(record);
    const needs1 = v128.load(record, VECTOR);
    const needs2 = v128.load(record, 2 * VECTOR);

    const shortfall = v128.or(
      i8x16.sub_sat_u(needs0, limits0),
      v128.or(i8x16.sub_sat_u(needs1, limits1), i8x16.sub_sat_u(needs2, limits2)),
    );
    if (v128.any_true(shortfall)) {
      store<u8>(SOME_DEAD_ADDRESS, 1);
      continue;
    }

    const weight = weightOf(place, record);
    sum += weight;
    addToKinds(
      maskOf(hasPlaceFor(needs0, lastCopies0), 0) |
        maskOf(hasPlaceFor(needs1, lastCopies1), 1) |
        maskOf(hasPlaceFor(needs2, lastCopies2), 2),
      weight,
    );
  }
  return sum;
}

function clearAnswers(): void {
  store<u8>(SOME_DEAD_ADDRESS, 0);
  for (let kind = 0; kind <= JOKER_KIND; kind += VECTOR / sizeof<f64>()) {
    v128.store(kind * sizeof<f64>(), f64x2.splat(0), BY_KIND_ADDRESS);
  }
}

/** For the `nth` sixteen kinds, the largest byte whose exact places are all held or unseen. */
function largestLiveCounters(nth: i32): v128 {
  const held = v128.load(HELD_ADDRESS + nth * VECTOR);
  const unseen = v128.load(UNSEEN_ADDRESS + nth * VECTOR);
  const live = i8x16.max_s(i8x16.add(held, unseen), i8x16.splat(0));
  return v128.or(i8x16.shl(live, COUNTER_BITS), i8x16.splat(i8(LOW_COUNTER)));
}

/** For the `nth` sixteen kinds, the number of the rack's last copy, from 0. With none it is 255. */
function lastCopies(nth: i32): v128 {
  return i8x16.sub(v128.load(HELD_ADDRESS + nth * VECTOR), i8x16.splat(1));
}

function hasPlaceFor(needs: v128, copies: v128): v128 {
  return i8x16.lt_u(copies, v128.and(needs, i8x16.splat(i8(LOW_COUNTER))));
}

function weightOf(place: i32, record: i32): f64 {
  const away = load<u8>(place, AWAY_ADDRESS);
  const exactMissing = i32(load<u8>(place, COUNTERS_ADDRESS)) >> COUNTER_BITS;
  const concealed = load<u8>(record, RECORD_CONCEALED);
  return load<f64>(weightIndex(away, exactMissing, concealed) * sizeof<f64>(), WEIGHTS_ADDRESS);
}

function addToKinds(kinds: u64, weight: f64): void {
  for (; kinds !== 0; kinds = withoutLowestBit(kinds)) {
    const offset = lowestBit(kinds) * sizeof<f64>();
    store<f64>(offset, load<f64>(offset, BY_KIND_ADDRESS) + weight, BY_KIND_ADDRESS);
  }
}
