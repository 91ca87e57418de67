import type { Client } from "pg";
import { applyMigrations, lockMigrations, type Migration } from "@/cli/migrations/migrate";
import { errorMessage, StartError } from "@/cli/start-error";
import { tablesIn } from "./catalog";
import type { Header, BackupTotals } from "./format";
import { makeQueues, createHoldingTable, queuesInUse, releaseJobs } from "./jobs";
import { load } from "./load";
import type { BackupFile } from "./read-file";

/**
 * The school is built in a staging schema and moved into `public` at the end. One long transaction
 * would not do: PostgreSQL can't use an enum's new value until the migration that adds it has
 * committed.
 */
const STAGE = "fourteen_restoring";

// A sequence that belongs to a column moves with its table.
const MOVES = `
  SELECT format('ALTER %s %s SET SCHEMA public', type, identity) AS move
  FROM pg_depend AS member, pg_identify_object(classid, objid, 0)
  WHERE refclassid = 'pg_namespace'::regclass AND refobjid = '${STAGE}'::regnamespace
    AND NOT EXISTS (
      SELECT FROM pg_depend AS owner
      WHERE type = 'sequence' AND owner.classid = member.classid AND owner.objid = member.objid
        AND owner.deptype IN ('a', 'i'))`;

export interface RebuildOptions {
  file: BackupFile;
  /** Those that the backup's database had, and all of this version's. */
  migrations: { before: Migration[]; all: Migration[] };
  /** The last step that may still fail and leave the database as it was. */
  beforeCommit(): Promise<void>;
}

export function migrationsOf({ migrations }: Header, known: Migration[]): Migration[] {
  for (const { name, checksum } of migrations) {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) {
      throw new StartError(
        `This backup is from a newer version of Fourteen, which has the migration ${name}. Upgrade, and then restore it.`,
      );
    }
    if (migration.checksum !== checksum) {
      throw new StartError(
        `The migration ${name} is not the one that this backup was made with. Restore it with an unchanged copy of Fourteen.`,
      );
    }
  }
  return known.filter(({ name }) => migrations.some((migration) => migration.name === name));
}

/** Puts a whole, up-to-date school into an empty database, or nothing. */
export async function rebuild(client: Client, options: RebuildOptions): Promise<BackupTotals> {
  // An instance that starts meanwhile waits for this lock, and then finds the school.
  await lockMigrations(client);
  await requireEmpty(client);
  try {
    return await stageAndPublish(client, options);
  } catch (error) {
    // If the connection is what failed, the next restore clears the stage.
    await client
      .query(`ROLLBACK; DROP SCHEMA IF EXISTS ${STAGE} CASCADE; RESET search_path`)
      .catch(() => undefined);
    const cause =
      error instanceof StartError
        ? error.message
        : `The backup could not be restored: ${errorMessage(error)}.`;
    throw new StartError(`${cause}\nNothing was restored.`);
  }
}

async function requireEmpty(client: Client): Promise<void> {
  const isUsed =
    (await tablesIn(client, "public")).length > 0 || (await queuesInUse(client)).length > 0;
  if (isUsed) {
    throw new StartError(
      "This database already holds a school, or other tables, and a restore replaces nothing. " +
        "Set DATA_DIR to a new folder, or DATABASE_URL to an empty database, and restore before the first start.",
    );
  }
}

async function stageAndPublish(
  client: Client,
  { file, migrations, beforeCommit }: RebuildOptions,
): Promise<BackupTotals> {
  await client.query(`
    DROP SCHEMA IF EXISTS ${STAGE} CASCADE;
    CREATE SCHEMA ${STAGE};
    SET search_path = ${STAGE}`);
  await createHoldingTable(client);
  await applyMigrations(client, migrations.before);
  const { queues, ...totals } = await load(client, STAGE, file);
  await applyMigrations(client, migrations.all);
  await client.query("RESET search_path");
  await makeQueues(client, queues);

  await client.query("BEGIN");
  // A first start that failed leaves this table, and nothing else.
  await client.query("DROP TABLE IF EXISTS public._prisma_migrations");
  const { rows } = await client.query<{ move: string }>(MOVES);
  for (const { move } of rows) await client.query(move);
  await client.query(`DROP SCHEMA ${STAGE}`);
  await releaseJobs(client, file.header.madeAt);
  await beforeCommit();
  await client.query("COMMIT");
  return totals;
}
