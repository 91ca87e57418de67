import type { Pool } from "pg";
import PgBoss from "pg-boss";
import type { Logger } from "pino";
import type { ZodType } from "zod";
import type { Transaction } from "../database";
import { createJobWorker, type Runner } from "./job-worker";

export type QueuedJob<Context, Data = unknown> = {
  name: string;
  data: ZodType<Data>;
  /** When it runs unasked, in UTC, or as soon after as an instance is up. Its data is then `{}`. */
  cron?: string;
  run(context: Context, data: Data): Promise<unknown>;
};

export type FailedJob = { id: string; name: string; failedAt: string; problem: string };

export type JobQueue<Context> = {
  /** Makes each job's queue. Nothing can be sent to a job before this. */
  open(jobs: readonly QueuedJob<Context>[]): Promise<void>;
  /** Runs the open jobs as they come due, until `stop`. */
  work(context: Context): void;
  /** Runs all that is due now, and the jobs that those send. The first failure is thrown. */
  drain(context: Context): Promise<void>;
  stop(): Promise<void>;
  /** With a transaction, the job is sent only if that commits. */
  send<Data>(job: QueuedJob<Context, Data>, data: Data, tx?: Transaction): Promise<void>;
  /** The jobs that used up their retries, the latest first, or the one with this id. */
  failed(only?: { skip?: number; take?: number; id?: string }): Promise<FailedJob[]>;
  retry(name: string, id: string): Promise<void>;
  /** Frees the jobs that were sent or tried at a time that, by the clock now, has yet to come. */
  correctTimes(): Promise<void>;
};

/**
 * Twelve more tries, each after twice the wait: seconds for a brief fault, hours for a dead mail
 * server.
 */
const RETRIES = { retryLimit: 12, retryDelay: 2, retryBackoff: true };
const FAILURES_KEPT_SECONDS = 30 * 24 * 60 * 60;

/** `boss.createQueue` takes no lock, and instances that start together deadlock in it. */
const CREATE_QUEUE = `
  SELECT pgboss.create_queue($1, '{}') FROM pg_advisory_xact_lock(hashtext('fourteen.queues'))`;

const FAILED_JOBS = `
  SELECT id, name, completed_on, output->>'message' AS message
  FROM pgboss.job WHERE state = 'failed' AND ($1::text IS NULL OR id::text = $1)
  ORDER BY completed_on DESC, id OFFSET $2 LIMIT $3`;
type FailedRow = { id: string; name: string; completed_on: Date; message: string | null };

const CORRECT_TIMES = `
  UPDATE pgboss.job SET
    start_after = least(start_after, now()),
    started_on = CASE WHEN started_on > now() THEN now() ELSE started_on END
  WHERE state <= 'active' AND greatest(created_on, started_on) > now()`;

function inTransaction(tx: Transaction): PgBoss.Db {
  return {
    executeSql: async (text, values) => ({ rows: await tx.$queryRawUnsafe(text, ...values) }),
  };
}

export function createJobQueue<Context>(pool: Pool, log: Logger): JobQueue<Context> {
  const boss = new PgBoss({
    db: { executeSql: (text, values) => pool.query(text, values) },
    archiveFailedAfterSeconds: FAILURES_KEPT_SECONDS,
    schedule: false,
  });
  boss.on("error", (err) => log.warn({ err }, "The job queue could not be read"));
  let openJobs: readonly QueuedJob<Context>[] = [];
  const worker = createJobWorker(boss, pool, log);

  function runnersIn(context: Context): Runner[] {
    return openJobs.map((job) => ({
      name: job.name,
      run: async (data) => job.run(context, job.data.parse(data)),
    }));
  }

  async function drain(context: Context): Promise<void> {
    for (const runner of runnersIn(context)) {
      if (await worker.runNext(runner)) return drain(context);
    }
  }

  return {
    async open(jobs) {
      await boss.start();
      for (const { name } of jobs) {
        await pool.query(CREATE_QUEUE, [name]);
        await boss.updateQueue(name, { name, ...RETRIES });
      }
      openJobs = jobs;
    },
    work(context) {
      worker.start(runnersIn(context));
    },
    drain,
    async stop() {
      await worker.stop();
      await boss.stop({ graceful: false });
    },
    async send({ name }, data, tx) {
      const id = await boss.send(name, data as object, tx ? { db: inTransaction(tx) } : {});
      if (!id) throw new Error(`The job "${name}" is not listed in the app's jobs.`);
    },
    async failed({ id, skip, take } = {}) {
      const { rows } = await pool.query<FailedRow>(FAILED_JOBS, [id, skip, take]);
      return rows.map(({ id, name, completed_on, message }) => ({
        id,
        name,
        failedAt: completed_on.toISOString(),
        problem: message ?? "It stopped without giving a reason.",
      }));
    },
    async retry(name, id) {
      await boss.retry(name, id);
    },
    async correctTimes() {
      await pool.query(CORRECT_TIMES);
    },
  };
}
