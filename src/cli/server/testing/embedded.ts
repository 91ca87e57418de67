import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleCli } from "../../../../scripts/steps/bundle-cli.mjs";
import { startEmbeddedDatabase } from "../embedded-database";
import type { RunningDatabase } from "../pglite-server";
import { openRunFolder } from "../run-folder";

const WORKER = join(import.meta.dirname, "../../../../dist/embedded-database.worker.mjs");

/** The embedded database as a server runs it: on disk, in the bundled thread. */
export async function startEmbedded(dataDir: string): Promise<RunningDatabase> {
  await bundleCli();
  const { path } = await openRunFolder(dataDir);
  return startEmbeddedDatabase(dataDir, path, pathToFileURL(WORKER));
}
