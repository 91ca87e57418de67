// The networks' arithmetic, four floats to an instruction. ../arithmetic.ts says what each does.
import { BYTES_IN_A_FLOAT, BYTES_IN_A_ROW, LANES, LEAK, WIDTH } from "../layout";

const VECTOR = LANES * BYTES_IN_A_FLOAT;

export function copy(into: i32, from: i32): void {
  for (let offset = 0; offset < BYTES_IN_A_ROW; offset += VECTOR) {
    storeAt(into, offset, loadAt(from, offset));
  }
}

export function add(into: i32, from: i32, times: f32): void {
  const scale = f32x4.splat(times);
  for (let offset = 0; offset < BYTES_IN_A_ROW; offset += VECTOR) {
    storeAt(into, offset, addProduct(loadAt(into, offset), loadAt(from, offset), scale));
  }
}

export function rectify(row: i32): void {
  const leak = f32x4.splat(f32(LEAK));
  for (let offset = 0; offset < BYTES_IN_A_ROW; offset += VECTOR) {
    const units = loadAt(row, offset);
    storeAt(row, offset, f32x4.pmax(units, f32x4.mul(units, leak)));
  }
}

export function dot(left: i32, right: i32): f32 {
  let sums = f32x4.splat(0);
  for (let offset = 0; offset < BYTES_IN_A_ROW; offset += VECTOR) {
    sums = addProduct(sums, loadAt(left, offset), loadAt(right, offset));
  }
  const low = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
  const high = f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3);
  return low + high;
}

/** Four vectors of sums at a time stay in registers, all the way down the matrix. */
export function transform(into: i32, from: i32, matrix: i32): void {
  for (let offset = 0; offset < BYTES_IN_A_ROW; offset += 4 * VECTOR) {
    const sums = addressOf(into, offset);
    let first = v128.load(sums);
    let second = v128.load(sums, VECTOR);
    let third = v128.load(sums, 2 * VECTOR);
    let fourth = v128.load(sums, 3 * VECTOR);
    for (let unit = 0; unit < WIDTH; unit++) {
      const scale = v128.load32_splat(addressOf(from, unit * BYTES_IN_A_FLOAT));
      const weights = addressOf(matrix + unit, offset);
      first = addProduct(first, v128.load(weights), scale);
      second = addProduct(second, v128.load(weights, VECTOR), scale);
      third = addProduct(third, v128.load(weights, 2 * VECTOR), scale);
      fourth = addProduct(fourth, v128.load(weights, 3 * VECTOR), scale);
    }
    v128.store(sums, first);
    v128.store(sums, second, VECTOR);
    v128.store(sums, third, 2 * VECTOR);
    v128.store(sums, fourth, 3 * VECTOR);
  }
}

function addProduct(sums: v128, left: v128, right: v128): v128 {
  return f32x4.add(sums, f32x4.mul(left, right));
}

function addressOf(row: i32, offset: i32): i32 {
  return row * BYTES_IN_A_ROW + offset;
}

function loadAt(row: i32, offset: i32): v128 {
  return v128.load(addressOf(row, offset));
}

function storeAt(row: i32, offset: i32, floats: v128): void {
  v128.store(addressOf(row, offset), floats);
}
