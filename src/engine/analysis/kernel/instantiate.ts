import { hexToBytes } from "@noble/hashes/utils.js";

const PAGE_SIZE = 1 << 16;

/** Starts a WebAssembly module, given in hex, on a memory of its own that it imports as `host.memory`. */
export function instantiate(
  binary: string,
  memorySize: number,
  imports: WebAssembly.Imports,
): { buffer: ArrayBuffer; exports: WebAssembly.Exports } {
  const pages = Math.ceil(memorySize / PAGE_SIZE);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(hexToBytes(binary)), {
    ...imports,
    host: { ...imports.host, memory },
  });
  return { buffer: memory.buffer, exports };
}
