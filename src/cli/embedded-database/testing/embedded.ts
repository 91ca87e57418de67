import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { openRunFolder } from "@/cli/data-folder/run-folder";
import { bundleCli } from "../../../../scripts/steps/bundle-cli.mjs";
import { startEmbeddedDatabase } from "../embedded-database";
import type { RunningDatabase } from "../pglite-server";

const WORKER = join(import.meta.dirname, "../../../../dist/embedded-database.worker.mjs");

/** The embedded database as a server runs it: on disk, in the bundled thread. */
export async function startEmbedded(dataDir: string): Promise<RunningDatabase> {
  await bundleCli();
  const { path } = await openRunFolder(dataDir);
  return startEmbeddedDatabase(dataDir, path, pathToFileURL(WORKER));
}
