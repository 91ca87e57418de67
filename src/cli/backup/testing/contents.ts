import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { readMigrations } from "@/cli/migrations/migrate";
import { readLaunchSettings } from "@/cli/server/launch-settings";
import { temporaryFolder } from "@/cli/testing/temporary-folder";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const MIGRATIONS = readMigrations(join(ROOT, "prisma/migrations"));
export const SAMPLES = fileURLToPath(new URL("samples", import.meta.url));

/** The settings of a command that is run with a new data folder. */
export async function newHome(environment = {}) {
  return readLaunchSettings({ DATA_DIR: await temporaryFolder(), ...environment });
}

export async function linesIn(file) {
  return String(gunzipSync(await readFile(file)))
    .trimEnd()
    .split("\n");
}

/** A backup read as docs/formats.md describes it, with none of the product's code. */
export async function contentsOf(file) {
  const [header, ...lines] = (await linesIn(file)).map((line) => JSON.parse(line));
  const tables = [];
  for (const line of lines) {
    if (Array.isArray(line)) tables.at(-1).rows.push(line);
    else if (line.kind === "table") tables.push({ ...line, rows: [] });
  }
  const all = (kind) => lines.filter((line) => line.kind === kind);
  return {
    header,
    tables: tables.map((table) => ({ ...table, rows: table.rows.toSorted() })),
    sequences: all("sequence"),
    jobs: all("job").map(({ job }) => job),
  };
}
