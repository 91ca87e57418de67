import { Gauge, Registry } from "prom-client";
import { after, MINUTE, SECOND } from "@/server/platform/clock";
import { diskSpace } from "@/server/platform/monitoring/disk-space";
import { promptly } from "@/server/platform/monitoring/health";
import type { Platform } from "@/server/platform/platform";

const RECENTLY = 10 * MINUTE;

const GAUGES = {
  tables_in_play: "Tables with an unfinished game, where someone acted in the last ten minutes.",
  overdue_seconds: "How late the most overdue bot's move or deadline is.",
  jobs_queued: "Jobs that are waiting to run, or to be tried again.",
  jobs_failed: "Jobs that used up their retries, and show in the operator's console.",
  stripe_events_failed: "Events from Stripe that have failed and are not yet handled.",
};

type GaugeValues = Record<keyof typeof GAUGES, number>;

/** The whole school's state, so every instance reports the same. */
export async function schoolGauges(platform: Platform): Promise<Registry> {
  const readings = await promptly(read(platform)).catch((err: unknown) => {
    platform.log.warn({ err }, "The metrics could not be read from the database");
  });
  const registry = new Registry();
  function report(name: string, help: string, value: number): void {
    new Gauge({ name: `fourteen_${name}`, help, registers: [registry] }).set(value);
  }

  report("database_up", "1 if the database answered in time.", readings ? 1 : 0);
  const disk = await diskSpace(platform);
  if (disk) report("disk_free_bytes", "Room left on the embedded database's disk.", disk.freeBytes);
  for (const [name, value] of Object.entries(readings ?? {})) {
    report(name, GAUGES[name as keyof GaugeValues], value);
  }
  return registry;
}

async function read({ db, clock }: Platform): Promise<GaugeValues> {
  const now = clock.now();
  const tablesInPlay = await db.table.count({
    where: {
      closedAt: null,
      activeAt: { gt: after(now, -RECENTLY) },
      currentGame: { finishedAt: null },
    },
  });
  const { _min: soonest } = await db.table.aggregate({ _min: { dueAt: true } });
  const [jobs] = await db.$queryRaw<[{ queued: number; failed: number }]>`
    SELECT count(*) FILTER (WHERE state IN ('created', 'retry'))::int AS queued,
           count(*) FILTER (WHERE state = 'failed')::int AS failed
    FROM pgboss.job`;
  const failedEvents = await db.stripeEvent.count({
    where: { handledAt: null, failures: { gt: 0 } },
  });
  return {
    tables_in_play: tablesInPlay,
    overdue_seconds: Math.max(0, Number(now) - Number(soonest.dueAt ?? now)) / SECOND,
    jobs_queued: jobs.queued,
    jobs_failed: jobs.failed,
    stripe_events_failed: failedEvents,
  };
}
