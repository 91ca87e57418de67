import type { Arithmetic, RowIndex } from "./arithmetic";
import { LANES, LEAK, WIDTH } from "./layout";

/**
 * The arithmetic a float at a time: the tests' oracle, and what runs where there is no WebAssembly.
 * It rounds at the same steps as the kernel, so that the expert plays the same moves.
 */
export function plainArithmetic(rows: number): Arithmetic {
  const floats = new Float32Array(rows * WIDTH);
  const lanes = new Float32Array(LANES);

  function copy(into: RowIndex, from: RowIndex): void {
    floats.copyWithin(into * WIDTH, from * WIDTH, (from + 1) * WIDTH);
  }

  function add(into: RowIndex, from: RowIndex, times: number): void {
    const scale = Math.fround(times);
    for (let unit = 0; unit < WIDTH; unit++) {
      floats[into * WIDTH + unit]! += Math.fround(floats[from * WIDTH + unit]! * scale);
    }
  }

  function rectify(row: RowIndex): void {
    for (let place = row * WIDTH; place < (row + 1) * WIDTH; place++) {
      if (floats[place]! < 0) floats[place]! *= LEAK;
    }
  }

  function dot(left: RowIndex, right: RowIndex): number {
    lanes.fill(0);
    for (let unit = 0; unit < WIDTH; unit++) {
      const product = floats[left * WIDTH + unit]! * floats[right * WIDTH + unit]!;
      lanes[unit % LANES]! += Math.fround(product);
    }
    return Math.fround(Math.fround(lanes[0]! + lanes[1]!) + Math.fround(lanes[2]! + lanes[3]!));
  }

  function transform(into: RowIndex, from: RowIndex, matrix: RowIndex): void {
    for (let unit = 0; unit < WIDTH; unit++) add(into, matrix + unit, floats[from * WIDTH + unit]!);
  }

  return { floats, copy, add, rectify, dot, transform };
}
