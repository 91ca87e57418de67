import { isDeepStrictEqual } from "node:util";
import { escapeIdentifier, type Client } from "pg";
import { EXACT_TEXT, tablesIn, type DatabaseTable } from "./catalog";
import type { EntryOf, BackupTotals } from "./format";
import { holdJob } from "./jobs";
import type { BackupFile } from "./read-file";

export type Loaded = BackupTotals & { queues: EntryOf<"queue">[] };

// A table's owner may do these, where setting session_replication_role takes a superuser.
const GUARDS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS lift,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
      pg_get_constraintdef(oid)) AS replace
  FROM pg_constraint
  WHERE connamespace = to_regnamespace($1) AND contype = 'f' AND conparentid = 0
  UNION ALL
  SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
    format('ALTER TABLE %s ENABLE TRIGGER %I', tgrelid::regclass, tgname)
  FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid
  WHERE relnamespace = to_regnamespace($1) AND NOT tgisinternal AND tgenabled = 'O'`;

/**
 * Fills `schema`, which is on the search path and as the backup's migrations left it. Foreign keys
 * and triggers are lifted meanwhile, so rows may come in any order; replacing the keys checks them.
 */
export async function load(client: Client, schema: string, file: BackupFile): Promise<Loaded> {
  await client.query("BEGIN");
  await client.query(EXACT_TEXT);
  const { rows: guards } = await client.query<{ lift: string; replace: string }>(GUARDS, [schema]);
  for (const { lift } of guards) await client.query(lift);

  const tables = await tablesIn(client, schema);
  const loaded = await loadEntries(client, tables, file);

  for (const { name } of tables) await client.query(`ANALYZE ${escapeIdentifier(name)}`);
  for (const { replace } of guards) await client.query(replace);
  await client.query("COMMIT");
  return loaded;
}

async function loadEntries(
  client: Client,
  tables: DatabaseTable[],
  file: BackupFile,
): Promise<Loaded> {
  const awaited = new Map(tables.map((table) => [table.name, table]));
  const loaded: Loaded = { rows: 0, jobs: 0, queues: [] };
  let insert: string | undefined;

  for await (const entry of file.entries) {
    switch (entry.kind) {
      case "table":
        insert = insertInto(awaited.get(entry.name), entry);
        awaited.delete(entry.name);
        // The backup also holds whatever rows its migrations have just made.
        await client.query(`DELETE FROM ${escapeIdentifier(entry.name)}`);
        break;
      case "rows":
        if (!insert) throw new Error("it has rows that belong to no table");
        await client.query(insert, [entry.json]);
        loaded.rows += entry.count;
        break;
      case "sequence":
        await setSequence(client, entry);
        break;
      case "queue":
        loaded.queues.push(entry);
        break;
      case "job":
        await holdJob(client, entry);
        loaded.jobs += 1;
        break;
      case "end":
        if (entry.rows !== loaded.rows || entry.jobs !== loaded.jobs) {
          throw new Error("it doesn't hold as many rows and jobs as its last line says");
        }
    }
  }
  if (awaited.size > 0) throw new Error(`it lacks the table ${[...awaited.keys()].join(", ")}`);
  return loaded;
}

function insertInto(table: DatabaseTable | undefined, { name, columns }: EntryOf<"table">): string {
  const types = new Map(table?.columns.map((column) => [column.name, column.type]));
  if (!table || !isDeepStrictEqual([...types.keys()].sort(), columns.toSorted())) {
    throw new Error(`its table ${name} is not as Fourteen's migrations make it`);
  }
  const values = columns.map((column, at) => `(cells->>${at})::${types.get(column)}`);
  return `
    INSERT INTO ${escapeIdentifier(name)} (${columns.map(escapeIdentifier).join()})
    OVERRIDING SYSTEM VALUE SELECT ${values.join()} FROM jsonb_array_elements($1) cells`;
}

async function setSequence(
  client: Client,
  { name, value, isCalled }: EntryOf<"sequence">,
): Promise<void> {
  await client.query("SELECT setval($1, $2, $3)", [escapeIdentifier(name), value, isCalled]);
}
