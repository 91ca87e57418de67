import type { Pool } from "pg";

export const BEAT_MS = 2500;
const LEASE_SECONDS = 15;

/** After an outage every lease looks old, so their holders get this many beats to renew them. */
const BEATS_BEFORE_JUDGING = 3;

const RENEW = `
  UPDATE pgboss.job SET started_on = now() WHERE state = 'active' AND id = ANY($1::uuid[])`;

const TAKE_BACK = `
  UPDATE pgboss.job SET
    state = (CASE WHEN retry_count < retry_limit THEN 'retry' ELSE 'failed' END)::pgboss.job_state,
    completed_on = CASE WHEN retry_count >= retry_limit THEN now() END,
    output = '{ "message": "The instance that was running it stopped." }'
  WHERE state = 'active' AND started_on < now() - interval '${LEASE_SECONDS} seconds'`;

/**
 * pg-boss leaves a dead instance's job active for a quarter of an hour. Here a living instance keeps
 * renewing its jobs, so one that nobody renews can be given to another within seconds.
 */
export type JobLeases = {
  /** Keeps the job ours for as long as `work` takes. */
  hold<Outcome>(jobId: string, work: () => Promise<Outcome>): Promise<Outcome>;
  /** Renews our leases, and puts back the jobs of those that have run out. */
  beat(): Promise<void>;
};

export function createJobLeases(pool: Pool): JobLeases {
  const held = new Set<string>();
  let beatsInARow = 0;

  return {
    async hold(jobId, work) {
      held.add(jobId);
      try {
        return await work();
      } finally {
        held.delete(jobId);
      }
    },
    async beat() {
      try {
        if (held.size > 0) await pool.query(RENEW, [[...held]]);
        await pool.query(beatsInARow < BEATS_BEFORE_JUDGING ? "SELECT 1" : TAKE_BACK);
        beatsInARow++;
      } catch (error) {
        beatsInARow = 0;
        throw error;
      }
    },
  };
}
