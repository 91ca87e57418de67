import { setTimeout as delay } from "node:timers/promises";
import type { Random } from "@/engine/random/random";
import type { Cluster } from "./cluster";
import type { Games } from "./games";
import type { Instance } from "./instance";
import type { Letters } from "./letters";
import type { Purchases } from "./purchases";
import { until } from "./until";

/** What a fault acts on: a school with games, letters and purchases under way. */
export interface FaultContext {
  cluster: Cluster;
  games: Games;
  letters: Letters;
  purchases: Purchases;
  random: Random;
}

/** Does the harm and undoes it. It may give the moment at which the harm began. */
type Fault = (context: FaultContext) => Promise<number> | Promise<void>;

const LONGEST_OUTAGE_MS = 1500;
const LISTENERS = "FROM pg_stat_activity WHERE query LIKE 'LISTEN %'";

export const FAULTS = {
  async "kill -9"(context) {
    const { cluster, games, letters } = context;
    const victim = await chooseInstance(context);
    await letters.startSending();
    await games.startDeadline();
    const struckAt = performance.now();
    await victim.kill();
    cluster.mail.release();
    await games.untilAllPlayOn();
    await victim.start();
    return struckAt;
  },

  async drain(context) {
    const { cluster, games, letters } = context;
    const victim = await chooseInstance(context);
    await letters.startSending();
    const struckAt = performance.now();
    const stopped = victim.stop();
    await until("it is not ready", () => cluster.proxy.readiness(victim.url) !== 200);
    cluster.mail.release();
    const exitCode = await stopped;
    if (exitCode !== 0) throw new Error(`A stopping instance ended with code ${exitCode}.`);
    await games.untilAllPlayOn();
    await victim.start();
    return struckAt;
  },

  async "PostgreSQL restart"({ cluster, letters, random }) {
    const { postgres, mail } = cluster;
    await letters.startSending();
    await postgres.stop(random.pick(["fast", "immediate"] as const));
    // These letters leave while nothing can record that they have.
    const before = mail.received.length;
    mail.release();
    await until("the held letters arrive", () => mail.received.length >= before + 2);
    await delay(random.below(LONGEST_OUTAGE_MS));
    await postgres.start();
  },

  async "cut LISTEN"({ cluster }) {
    await untilListening(cluster);
    await cluster.sql(`SELECT pg_terminate_backend(pid, 60000) ${LISTENERS}`);
    await untilListening(cluster);
  },

  async "cut streams"({ cluster: { proxy }, random }) {
    const struckAt = performance.now();
    proxy.cutStreams();
    proxy.loseMoveReplies(3 + random.below(5));
    await until("the replies are lost", () => proxy.repliesToLose() === 0);
    return struckAt;
  },

  async "dead mail server"({ cluster: { mail }, games, letters, random }) {
    await letters.startSending();
    mail.die();
    await Promise.all([games.untilAllPlayOn(), delay(random.below(LONGEST_OUTAGE_MS))]);
    await mail.revive();
  },

  async "Stripe timeout"({ purchases }) {
    // The calls go on hanging during the faults that follow.
    await purchases.upgradeUnanswered();
    await purchases.payUnanswered();
  },
} satisfies Record<string, Fault>;

export type FaultKind = keyof typeof FAULTS;

/** One that is serving streams. An instance has none just after it starts, until some are cut. */
async function chooseInstance({ cluster, games, random }: FaultContext): Promise<Instance> {
  const victim = random.pick(cluster.instances);
  if (cluster.proxy.streamsAt(victim.url) === 0) {
    cluster.proxy.cutStreams();
    await games.untilAllPlayOn();
  }
  return victim;
}

function untilListening({ instances, sql }: Cluster): Promise<void> {
  return until(
    "each instance is listening",
    async () => (await sql(`SELECT 1 ${LISTENERS}`)).length === instances.length,
  );
}
