import { createHash, randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { errorMessage, StartError } from "@/cli/start-error";

// The table, the checksum and the lock are Prisma's, so `prisma migrate` agrees with this file.
const PRISMA_LOCK = 72707369;
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id                  VARCHAR(36) PRIMARY KEY,
    checksum            VARCHAR(64) NOT NULL,
    finished_at         TIMESTAMPTZ,
    migration_name      VARCHAR(255) NOT NULL,
    logs                TEXT,
    rolled_back_at      TIMESTAMPTZ,
    started_at          TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

const CONNECT_TIMEOUT_MS = 10_000;

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

interface HistoryRow {
  name: string;
  checksum: string;
  finished: boolean;
}

export function readMigrations(folder: string): Migration[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      const sql = readFileSync(join(folder, name, "migration.sql"), "utf8");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    });
}

/** Applies the migrations that the database lacks, each in a transaction, and gives their names. */
export function migrate(url: string, migrations: Migration[]): Promise<string[]> {
  return withClient(url, async (client) => {
    await lockMigrations(client);
    return applyMigrations(client, migrations);
  });
}

export function migrationsToApply(url: string, migrations: Migration[]): Promise<Migration[]> {
  return withClient(url, async (client) =>
    pendingMigrations(migrations, await readHistory(client)),
  );
}

/** Holds the lock until the connection ends. */
export async function lockMigrations(client: pg.Client): Promise<void> {
  await client.query("SELECT pg_advisory_lock($1)", [PRISMA_LOCK]);
}

/** `migrate` for a caller that holds the lock. */
export async function applyMigrations(
  client: pg.Client,
  migrations: Migration[],
): Promise<string[]> {
  const pending = pendingMigrations(migrations, await readHistory(client));
  for (const migration of pending) await apply(client, migration);
  return pending.map(({ name }) => name);
}

export async function withClient<Outcome>(
  url: string,
  work: (client: pg.Client) => Promise<Outcome>,
): Promise<Outcome> {
  const client = await connect(url);
  // A lost connection also fails the next query, which is where it is reported.
  client.on("error", () => undefined);
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

async function connect(connectionString: string): Promise<pg.Client> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  try {
    await client.connect();
    return client;
  } catch (error) {
    throw new StartError(
      `Can't open the database "${client.database}" at ${client.host}:${client.port} ` +
        `(${errorMessage(error)}). Check DATABASE_URL, and that PostgreSQL is running.`,
    );
  }
}

async function readHistory(client: pg.Client): Promise<HistoryRow[]> {
  await client.query(CREATE_HISTORY);
  const { rows } = await client.query<HistoryRow>(`
    SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
    FROM _prisma_migrations WHERE rolled_back_at IS NULL`);
  return rows;
}

function pendingMigrations(migrations: Migration[], history: HistoryRow[]): Migration[] {
  for (const { name, checksum, finished } of history) {
    const migration = migrations.find((candidate) => candidate.name === name);
    if (!migration) {
      throw new StartError(
        `The database has the migration ${name}, which this version of Fourteen doesn't know. ` +
          "Run the version that last used this database, or a newer one.",
      );
    }
    if (!finished) {
      throw new StartError(
        `The migration ${name} was left half done. Settle it with \`prisma migrate resolve\`.`,
      );
    }
    if (migration.checksum !== checksum) {
      throw new StartError(
        `The migration ${name} was edited after it was applied to this database. ` +
          "Restore the file, and put the change in a new migration.",
      );
    }
  }
  return migrations.filter(({ name }) => !history.some((row) => row.name === name));
}

async function apply(client: pg.Client, { name, sql, checksum }: Migration): Promise<void> {
  await client.query("BEGIN");
  try {
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
    await client.query("COMMIT");
  } catch (error) {
    await client.query("ROLLBACK");
    throw new StartError(`The migration ${name} failed and was undone: ${errorMessage(error)}`);
  }
}
