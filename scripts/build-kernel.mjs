// Assembles the WebAssembly kernels. Their binaries are committed, so only a change to one needs this.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const ASSEMBLER = "wabt@1.0.39";

for (const folder of ["analysis/kernel", "judgment/network"]) {
  const path = fileURLToPath(new URL(`../src/engine/${folder}/simd`, import.meta.url));
  // Through a file, since the assembler's standard output drops bytes.
  const command = ["wat2wasm", `${path}.wat`, `--output=${path}.wasm`];
  execFileSync("npx", ["--yes", `--package=${ASSEMBLER}`, ...command]);
  const built = {
    assembler: ASSEMBLER,
    sourceSha256: createHash("sha256")
      .update(readFileSync(`${path}.wat`))
      .digest("hex"),
    binary: readFileSync(`${path}.wasm`, "hex"),
  };
  writeFileSync(`${path}.json`, `${JSON.stringify(built, null, 2)}\n`);
  rmSync(`${path}.wasm`);
}
