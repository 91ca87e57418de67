import { BINARY } from "@/engine/generated/ranking-kernel";
import { JOKER_KIND } from "../counts";
import { instantiate } from "./instantiate";
import type { Kernel } from "./kernel";
import { MEMORY_SIZE } from "./layout";

/** Runs the code in assembly/. Throws where WebAssembly or its SIMD instructions are not allowed. */
export function simdKernel(): Kernel {
  const { buffer, exports } = instantiate(BINARY, MEMORY_SIZE, { JOKER_KIND });
  return { buffer, ...(exports as Omit<Kernel, "buffer">) };
}
