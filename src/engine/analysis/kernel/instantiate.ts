import { hexToBytes } from "@noble/hashes/utils.js";

const PAGE_SIZE = 1 << 16;

/**
 * Starts a compiled kernel, given in hex, on a memory of its own. `host` has the values that the
 * kernel declares in its host.ts.
 */
export function instantiate(
  binary: string,
  memorySize: number,
  host: WebAssembly.ModuleImports = {},
): { buffer: ArrayBuffer; exports: WebAssembly.Exports } {
  const pages = Math.ceil(memorySize / PAGE_SIZE);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const compiled = new WebAssembly.Module(hexToBytes(binary));
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory }, host });
  return { buffer: memory.buffer, exports };
}
