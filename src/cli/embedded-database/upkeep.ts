import { setTimeout as delay } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";
import { errorMessage } from "@/cli/start-error";
import { SECOND } from "@/server/platform/clock";
import { pause } from "@/server/platform/pause";
import type { PgliteServer } from "./pglite-server";

// PGlite has none of PostgreSQL's background processes. Everyone waits while it does their work, so
// that is done early and often, one table at a time.

const LOOK_EVERY = 5 * SECOND;
const PAUSE_BETWEEN_CHORES = SECOND / 20;

/** Counts are lost in a crash, so a table that has pages and was never measured is due as well. */
const DUE_CHORES = `
  SELECT format(chore, c.relnamespace::regnamespace, c.relname) AS chore
  FROM pg_class c, LATERAL (VALUES
    ('VACUUM (PROCESS_TOAST false) %s.%I',
      pg_stat_get_dead_tuples(c.oid) > 100 + 0.02 * c.reltuples
      OR pg_stat_get_ins_since_vacuum(c.oid) > 5000
      OR CASE WHEN c.reltuples < 0 THEN pg_relation_size(c.oid) > 65536 END),
    ('ANALYZE %s.%I',
      c.relkind = 'r' AND c.relname <> 'pg_statistic' AND (
        pg_stat_get_mod_since_analyze(c.oid) > 500 + 0.1 * c.reltuples
        OR CASE WHEN c.reltuples < 0 THEN pg_relation_size(c.oid) > 65536 END))
  ) AS chores (chore, is_due)
  WHERE c.relkind IN ('r', 't') AND c.relpersistence = 'p' AND is_due
  UNION ALL
  SELECT 'CHECKPOINT' FROM pg_control_checkpoint()
  WHERE pg_current_wal_lsn() - redo_lsn > 4000000
    OR pg_walfile_name(pg_current_wal_lsn()) <> redo_wal_file`;

type InTurn = PgliteServer["inTurn"];

/** Vacuums, analyzes and checkpoints whatever is due, and gives what failed. */
export async function doChores(
  db: PGlite,
  inTurn: InTurn,
  signal?: AbortSignal,
): Promise<string[]> {
  const failures: string[] = [];
  const noteFailure = (error: unknown): void => void failures.push(errorMessage(error));
  const due = await inTurn(async () => {
    await db.exec("SELECT pg_stat_force_next_flush()");
    return db.query<{ chore: string }>(DUE_CHORES);
  }).catch(noteFailure);

  for (const { chore } of due?.rows ?? []) {
    if (signal?.aborted) break;
    await inTurn(() => db.exec(chore)).catch(noteFailure);
    await delay(PAUSE_BETWEEN_CHORES);
  }
  return failures;
}

export async function keepUp(db: PGlite, inTurn: InTurn, signal: AbortSignal): Promise<void> {
  let wasFailing = false;
  while (await pause(LOOK_EVERY, signal)) {
    const failures = await doChores(db, inTurn, signal);
    if (failures.length > 0 && !wasFailing) {
      console.error(`The embedded database's upkeep failed, and will be retried. ${failures[0]}`);
    }
    wasFailing = failures.length > 0;
  }
}
