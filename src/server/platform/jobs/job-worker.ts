import { setMaxListeners } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import type { Pool } from "pg";
import type PgBoss from "pg-boss";
import type { Logger } from "pino";
import { MINUTE, SECOND } from "../clock";
import { pause } from "../pause";
import { BEAT_MS, createJobLeases } from "./job-leases";

const POLL_MS = 2 * SECOND;
const RECORD_AGAIN_MS = SECOND / 2;
const STOP_TIMEOUT_MS = 3 * SECOND;
const LONGEST_JOB_MINUTES = 15;

export type Runner = { name: string; run(data: unknown): Promise<unknown> };

/** In place of pg-boss's own worker, which forgets a job's outcome if the database is away. */
export type JobWorker = {
  /** Runs one job that is due, and says whether there was one. Its failure is recorded and thrown. */
  runNext(runner: Runner): Promise<boolean>;
  /** Runs jobs as they come due, one of each kind at a time. */
  start(runners: Runner[]): void;
  /** A job that is still running after a few seconds is left to its lease. */
  stop(): Promise<void>;
};

export function createJobWorker(boss: PgBoss, pool: Pool, log: Logger): JobWorker {
  const leases = createJobLeases(pool);
  const stopping = new AbortController();
  const { signal } = stopping;
  // Each kind of job waits on it, and past ten Node would warn of a leak.
  setMaxListeners(0, signal);
  const loops: Promise<void>[] = [];

  /** A finished job that went unrecorded would be run again, and its mail sent twice. */
  async function record(outcome: () => Promise<unknown>): Promise<void> {
    for (;;) {
      try {
        await outcome();
        return;
      } catch (err) {
        if (pool.ending) throw err;
        log.warn({ err }, "A job's outcome could not be recorded; trying again");
        await delay(RECORD_AGAIN_MS);
      }
    }
  }

  async function runNext({ name, run }: Runner): Promise<boolean> {
    const [job] = await boss.fetch(name);
    if (!job) return false;
    await leases.hold(job.id, async () => {
      try {
        await unlessStuck(run(job.data));
      } catch (error) {
        await record(() => boss.fail(name, job.id, error as Error));
        throw error;
      }
      await record(() => boss.complete(name, job.id));
    });
    return true;
  }

  async function keepWorking(runner: Runner): Promise<void> {
    while (!signal.aborted) {
      try {
        if (!(await runNext(runner))) await pause(POLL_MS, signal);
      } catch (err) {
        log.error({ err, job: runner.name }, "A job failed");
      }
    }
  }

  async function keepBeating(): Promise<void> {
    while (!signal.aborted) {
      await leases.beat().catch((err: unknown) => log.warn({ err }, "Jobs could not be renewed"));
      await pause(BEAT_MS, signal);
    }
  }

  return {
    runNext,
    start(runners) {
      loops.push(keepBeating(), ...runners.map(keepWorking));
    },
    async stop() {
      stopping.abort();
      await Promise.race([Promise.all(loops), delay(STOP_TIMEOUT_MS, null, { ref: false })]);
    },
  };
}

/** Otherwise a job that never ends would keep its lease, and hold up all of its kind. */
function unlessStuck(work: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const stuck = new Error(`It was still running after ${LONGEST_JOB_MINUTES} minutes.`);
    const timer = setTimeout(reject, LONGEST_JOB_MINUTES * MINUTE, stuck).unref();
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
