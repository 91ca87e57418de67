import { makeWhenStale } from "./freshness.mjs";
import { compileKernels } from "./kernels.mjs";
import { replaceFile, root } from "./run.mjs";

const BUNDLE = {
  sources: ["src/cli", "src/engine", "src/generated", "src/server", "scripts/steps/bundle-cli.mjs"],
  output: "dist",
};

/** Bundles src/cli/main.ts, and every x.worker.ts under src/cli, into dist/, side by side. */
export async function bundleCli() {
  await compileKernels();
  await makeWhenStale(BUNDLE, async () => {
    const { build } = await import("esbuild");
    const { outputFiles } = await build({
      absWorkingDir: root,
      entryPoints: ["src/cli/main.ts", "src/cli/**/*.worker.ts"],
      entryNames: "[name]",
      outdir: BUNDLE.output,
      outExtension: { ".js": ".mjs" },
      bundle: true,
      splitting: true,
      packages: "external",
      platform: "node",
      format: "esm",
      logLevel: "error",
      write: false,
    });
    for (const { path, contents } of outputFiles) await replaceFile(path, contents);
  });
}
