import type { Pool } from "pg";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Settings } from "../settings";

const CALL_SECONDS = [0.005, 0.025, 0.05, 0.15, 0.5, 2, 10];

/** What this process counts about itself. What the database knows is read when it is asked for. */
export type Metrics = {
  registry: Registry;
  /** `outcome` is "OK" or tRPC's code for the error. */
  observeCall(path: string, outcome: string, seconds: number): void;
  openStreams: Pick<Gauge, "inc" | "dec">;
};

export function createMetrics({ metricsToken, database }: Settings, pool: Pool): Metrics {
  const registry = new Registry();
  const registers = [registry];
  // Watching the event loop takes a timer, which is not worth running if nobody can ask.
  if (metricsToken) collectDefaultMetrics({ register: registry });

  const calls = new Histogram({
    name: "fourteen_call_seconds",
    help: "How long procedures took, by name and outcome.",
    labelNames: ["path", "outcome"],
    buckets: CALL_SECONDS,
    registers,
  });

  new Gauge({
    name: "fourteen_pool_connections",
    help: "Database connections that are busy or idle, calls waiting for one, and the limit.",
    labelNames: ["state"],
    registers,
    collect(): void {
      this.set({ state: "busy" }, pool.totalCount - pool.idleCount);
      this.set({ state: "idle" }, pool.idleCount);
      this.set({ state: "waiting" }, pool.waitingCount);
      this.set({ state: "limit" }, database.poolSize);
    },
  });

  return {
    registry,
    observeCall: (path, outcome, seconds) => calls.observe({ path, outcome }, seconds),
    openStreams: new Gauge({
      name: "fourteen_open_streams",
      help: "Live streams that this instance is serving.",
      registers,
    }),
  };
}
