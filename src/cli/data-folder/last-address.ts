import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { LaunchSettings } from "@/cli/server/launch-settings";

const FILE = "last-address";

/** A command runs without the server's environment, and learns its address from here. */
export async function rememberAddress({ dataDir, appUrl }: LaunchSettings): Promise<void> {
  // A server that is given its database and its secret may have no data folder.
  await writeFile(join(dataDir, FILE), appUrl).catch(() => undefined);
}

export function lastAddress({ dataDir }: LaunchSettings): Promise<string | undefined> {
  return readFile(join(dataDir, FILE), "utf8").catch(() => undefined);
}
