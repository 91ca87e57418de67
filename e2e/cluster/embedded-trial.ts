import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { withClient } from "@/cli/migrations/migrate";
import { mountSmallDisk, type SmallDisk } from "@/cli/testing/small-disk";
import { randomFrom, type Random } from "@/engine/random/random";
import { SECOND } from "@/server/platform/clock";
import type { Cluster } from "./cluster";
import { startGames } from "./games";
import { startInstance, type Instance } from "./instance";
import { findViolationsInPlay } from "./invariants";
import { signUpAsTeacher } from "./person";
import { countPlay, type Trial } from "./trial";
import { until } from "./until";

/** One instance on the default set-up. Its disk is a small one, where that can be mounted. */
export interface EmbeddedSchool {
  instance: Instance;
  disk: SmallDisk | undefined;
  sql: Cluster["sql"];
}

export interface EmbeddedFindings {
  /** `backMs` runs from the end of the fault until every player has moved again. */
  struck: { kind: string; backMs: number }[];
  counts: Awaited<ReturnType<typeof countPlay>>;
  violations: string[];
}

/** Does the harm and undoes it. It gives the moment from which the school could recover. */
type Fault = (school: EmbeddedSchool, random: Random) => Promise<number>;

const DISK_MEGABYTES = 300;
const LONGEST_CALM = 3 * SECOND;
/** The longer ones outlast a stream's patience, and then a request's and a transaction's. */
const PAUSES = [2 * SECOND, 12 * SECOND, 22 * SECOND];

const PROCESS_FAULTS: Record<string, Fault> = {
  async "kill -9"({ instance }) {
    await instance.kill();
    const killedAt = performance.now();
    await instance.start();
    return killedAt;
  },

  async "paused process"({ instance }, random) {
    process.kill(instance.pid()!, "SIGSTOP");
    await delay(random.pick(PAUSES));
    process.kill(instance.pid()!, "SIGCONT");
    return performance.now();
  },
};

const DISK_FAULTS: Record<string, Fault> = {
  "full disk at a table": (school) => whileFull(school, "No space left", () => Promise.resolve()),

  "full disk at a new log file": (school) =>
    whileFull(school, "The embedded database stopped", async () => {
      // Left to itself, play would take many minutes to use up the log's files.
      await school.sql("SELECT pg_switch_wal(), pg_current_xact_id()").catch(() => undefined);
    }),
};

async function whileFull(
  { instance, disk }: EmbeddedSchool,
  complaint: string,
  provoke: () => Promise<void>,
): Promise<number> {
  const logged = instance.log().length;
  await until(`the log says "${complaint}"`, async () => {
    await disk!.fill();
    await provoke();
    return instance.log().includes(complaint, logged);
  });
  await delay(2 * SECOND);
  const { status } = await fetch(`${instance.url}/api/health`);
  if (status !== 503) throw new Error(`The health check answered ${status} on a full disk.`);
  await disk!.free();
  return performance.now();
}

export async function withEmbeddedSchool<Outcome>(
  work: (school: EmbeddedSchool) => Promise<Outcome>,
): Promise<Outcome> {
  const disk = await mountSmallDisk(DISK_MEGABYTES);
  let instance: Instance | undefined;
  try {
    instance = await startInstance({}, [], disk?.folder);
    const addressFile = join(instance.dataDir, "run/database-url");
    const sql: Cluster["sql"] = async (text, values) =>
      withClient(await readFile(addressFile, "utf8"), async (client) => {
        return (await client.query(text, values)).rows;
      });
    return await work({ instance, disk, sql });
  } finally {
    await instance?.remove();
    await disk?.remove();
  }
}

/** Strikes the school with each kind of fault in turn during play, and checks what is left. */
export async function runEmbeddedTrial(
  school: EmbeddedSchool,
  trial: Trial,
): Promise<EmbeddedFindings> {
  const { url } = school.instance;
  const random = randomFrom(trial.seed);
  const faults = Object.entries({ ...PROCESS_FAULTS, ...(school.disk && DISK_FAULTS) });
  const host = await signUpAsTeacher({ url, name: "Sample Teacher", email: "host@example.org" });
  const games = await startGames(url, host, randomFrom(`${trial.seed}/thinking`));
  const struck: EmbeddedFindings["struck"] = [];
  const hangs: string[] = [];

  try {
    await games.untilAllPlayOn();
    while (struck.length < trial.count && !trial.signal?.aborted) {
      const [kind, strike] = faults[struck.length % faults.length]!;
      trial.onFault?.(kind, struck.length + 1);
      await delay(random.below(LONGEST_CALM));
      const endedAt = await strike(school, random);
      await games.untilAllPlayOn();
      struck.push({ kind, backMs: performance.now() - endedAt });
      await until("it is healthy", async () => (await fetch(`${url}/api/health`)).ok);
    }
    await games.finish();
  } catch (error) {
    hangs.push(`After ${struck.length} faults: ${error}`);
  } finally {
    await games.leave();
  }
  const play = { cluster: school, games };
  const violations = await findViolationsInPlay(play).catch((error) => [String(error)]);
  return { struck, counts: await countPlay(play), violations: [...hangs, ...violations] };
}
