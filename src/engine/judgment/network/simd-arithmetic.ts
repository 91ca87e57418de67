import { instantiate } from "@/engine/analysis/kernel/instantiate";
import { BYTES_IN_A_ROW, LEAK, type Arithmetic } from "./arithmetic";
import built from "./simd.json" with { type: "json" };

/** Runs simd.wat. Throws where WebAssembly or its SIMD instructions are not allowed. */
export function simdArithmetic(rows: number): Arithmetic {
  const { buffer, exports } = instantiate(built.binary, rows * BYTES_IN_A_ROW, {
    host: { leak: LEAK },
  });
  return { floats: new Float32Array(buffer), ...(exports as Omit<Arithmetic, "floats">) };
}
