import { join } from "node:path";
import { makeWhenStale } from "./freshness.mjs";
import { fail, replaceFile, root } from "./run.mjs";

/** Each folder has its kernel in assembly/, and the layout.ts that it shares with the engine. */
const FOLDERS = {
  "ranking-kernel": "src/engine/analysis/kernel",
  "network-kernel": "src/engine/judgment/network",
};

const KERNELS = {
  sources: [
    ...Object.values(FOLDERS).flatMap((folder) => [`${folder}/assembly`, `${folder}/layout.ts`]),
    "scripts/steps/kernels.mjs",
    "package-lock.json",
  ],
  output: "src/engine/generated",
};

const OPTIONS = [
  ["-O3", "--enable", "simd"],
  // A kernel allocates nothing, and its layout has the whole memory.
  ["--runtime", "stub", "--importMemory", "--noExportMemory"],
  // This warns of vectors that are handed to JavaScript, but ours only pass between files.
  ["--disableWarning", "112"],
].flat();

/** Compiles the AssemblyScript kernels, each into a module that any bundler can take in. */
export async function compileKernels() {
  await makeWhenStale(KERNELS, async () => {
    for (const [name, folder] of Object.entries(FOLDERS)) {
      const hex = Buffer.from(await compile(`${folder}/assembly/index.ts`)).toString("hex");
      await replaceFile(
        join(root, KERNELS.output, `${name}.ts`),
        `// Compiled from ${folder}/assembly.\nexport const BINARY: string = "${hex}";\n`,
      );
    }
  });
}

async function compile(entry) {
  const { default: asc } = await import("assemblyscript/asc");
  let binary;
  const { error } = await asc.main(
    [entry, "--baseDir", root, "--outFile", "kernel.wasm", ...OPTIONS],
    {
      stderr: process.stderr,
      writeFile: (_name, contents) => void (binary = contents),
    },
  );
  return error ? fail(`${entry} could not be compiled. The reason is above.`) : binary;
}
