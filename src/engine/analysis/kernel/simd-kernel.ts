import { JOKER_KIND } from "../counts";
import { instantiate } from "./instantiate";
import { ADDRESS, MEMORY_SIZE, RECORD, TABLE, type Kernel } from "./layout";
import built from "./simd.json" with { type: "json" };

/** Runs simd.wat. Throws where WebAssembly or its SIMD instructions are not allowed. */
export function simdKernel(): Kernel {
  const { buffer, exports } = instantiate(built.binary, MEMORY_SIZE, {
    host: { jokerKind: JOKER_KIND },
    table: TABLE,
    record: RECORD,
    address: ADDRESS,
  });
  return { buffer, ...(exports as Omit<Kernel, "buffer">) };
}
