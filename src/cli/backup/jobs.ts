import type { Client } from "pg";
import PgBoss from "pg-boss";
import { batchesOf, hasTable } from "./catalog";
import type { EntryOf } from "./format";

// pg-boss makes and migrates its own schema, so a backup holds its jobs and not its tables.
const UNFINISHED = `
  pgboss.job WHERE state IN ('created', 'retry', 'active', 'failed')
    AND NOT starts_with(name, '__pgboss__')`;

const QUEUES = `
  SELECT 'queue' AS kind, name, json_strip_nulls(json_build_object(
    'policy', policy, 'retryLimit', retry_limit, 'retryDelay', retry_delay,
    'retryBackoff', retry_backoff, 'expireInSeconds', expire_seconds,
    'retentionMinutes', retention_minutes)) AS options
  FROM pgboss.queue WHERE name IN (SELECT name FROM ${UNFINISHED}) ORDER BY name`;

const JOBS = `SELECT json_build_object('kind', 'job', 'job', to_jsonb(job))::text FROM ${UNFINISHED}`;

// Nobody is working on a job that was under way, and the time spent in a file must not expire one.
const RESUMED = `
  job || CASE job->>'state' WHEN 'active' THEN '{"state": "retry"}' ELSE '{}' END::jsonb
      || jsonb_build_object('keep_until', (job->>'keep_until')::timestamptz
           + greatest(now() - $1::timestamptz, interval '0'))`;

export async function queuesInUse(client: Client): Promise<EntryOf<"queue">[]> {
  if (!(await hasTable(client, "pgboss.job"))) return [];
  return (await client.query<EntryOf<"queue">>(QUEUES)).rows;
}

/** The lines for jobs that are waiting, under way, or failed and open to a retry. */
export function jobLines(client: Client): AsyncGenerator<string[]> {
  return batchesOf(client, JOBS);
}

/** Jobs wait in a table that no worker reads, until the whole school is restored. */
export async function createHoldingTable(client: Client): Promise<void> {
  await client.query("DISCARD TEMP; CREATE TEMPORARY TABLE restored_jobs (job jsonb NOT NULL)");
}

export async function holdJob(client: Client, { job }: EntryOf<"job">): Promise<void> {
  await client.query("INSERT INTO pg_temp.restored_jobs VALUES ($1)", [job]);
}

/** pg-boss commits as it installs itself, so this can't be part of a transaction. */
export async function makeQueues(client: Client, queues: EntryOf<"queue">[]): Promise<void> {
  const boss = new PgBoss({
    db: { executeSql: (text, values) => client.query(text, values) },
    supervise: false,
    schedule: false,
  });
  await boss.start();
  for (const { name, options } of queues) await boss.createQueue(name, { ...options, name });
  await boss.stop({ graceful: false });
}

export async function releaseJobs(client: Client, backedUpAt: string): Promise<void> {
  await client.query(
    `INSERT INTO pgboss.job SELECT resumed.*
     FROM pg_temp.restored_jobs, jsonb_populate_record(NULL::pgboss.job, ${RESUMED}) resumed`,
    [backedUpAt],
  );
}
