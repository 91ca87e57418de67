import { readdir, readFile } from "node:fs/promises";

const FOLDER = "prisma/migrations";

/** Runs a migration that changes only rows once more, on old-style rows that a test has stored. */
export async function runMigration(db, name) {
  const folder = (await readdir(FOLDER)).find((each) => each.endsWith(`_${name}`));
  const sql = await readFile(`${FOLDER}/${folder}/migration.sql`, "utf8");
  await db.$executeRawUnsafe(`DO $migration$ BEGIN ${sql} END $migration$`);
}
