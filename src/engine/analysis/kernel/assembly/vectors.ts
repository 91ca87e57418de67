/** The bytes in a vector. A block of targets is four vectors, and the kinds of tile are three. */
export const VECTOR = 16;

/** A bit for each byte of a vector of comparisons, placed as the `nth` sixteen bits of a mask. */
export function maskOf(comparisons: v128, nth: i32): u64 {
  return u64(i8x16.bitmask(comparisons)) << (nth * VECTOR);
}

export function lowestBit(mask: u64): i32 {
  return i32(ctz(mask));
}

export function withoutLowestBit(mask: u64): u64 {
  return mask & (mask - 1);
}

/** Folds the vector in half four times. */
export function leastByte(bytes: v128): i32 {
  bytes = i8x16.min_u(bytes, i64x2.splat(i64x2.extract_lane(bytes, 1)));
  bytes = i8x16.min_u(bytes, i64x2.shr_u(bytes, 32));
  bytes = i8x16.min_u(bytes, i64x2.shr_u(bytes, 16));
  bytes = i8x16.min_u(bytes, i64x2.shr_u(bytes, 8));
  return i8x16.extract_lane_u(bytes, 0);
}
