import { instantiate } from "@/engine/analysis/kernel/instantiate";
import { BINARY } from "@/engine/generated/network-kernel";
import type { Arithmetic } from "./arithmetic";
import { BYTES_IN_A_ROW } from "./layout";

/** Runs the code in assembly/. Throws where WebAssembly or its SIMD instructions are not allowed. */
export function simdArithmetic(rows: number): Arithmetic {
  const { buffer, exports } = instantiate(BINARY, rows * BYTES_IN_A_ROW);
  return { floats: new Float32Array(buffer), ...(exports as Omit<Arithmetic, "floats">) };
}
