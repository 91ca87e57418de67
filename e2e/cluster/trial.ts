import { setTimeout as delay } from "node:timers/promises";
import { randomFrom, type Random } from "@/engine/random/random";
import type { Cluster } from "./cluster";
import { FAULTS, type FaultKind, type FaultContext } from "./faults";
import { startGames, type PlayLog } from "./games";
import { findViolations, type PlayContext } from "./invariants";
import { startClass } from "./letters";
import { startPurchases } from "./purchases";
import { until } from "./until";

export interface Trial {
  count: number;
  /** Fixes the faults, their order and their victims. Walls and timing still vary. */
  seed: string;
  /** No new fault begins once this has fired. */
  signal?: AbortSignal;
  onFault?(kind: string, number: number): void;
}

export interface Struck {
  kind: FaultKind;
  /** From the fault until the last player was back: shown the table, and any move answered. */
  handOverMs?: number;
  /** The longest that any one player was without a stream. */
  gapMs?: number;
}

export interface Findings {
  struck: Struck[];
  counts: Record<"acknowledged" | "moves" | "games" | "deadlines" | "letters" | "payments", number>;
  violations: string[];
}

export const FAULT_KINDS = Object.keys(FAULTS) as FaultKind[];

const LONGEST_CALM_MS = 500;

/** Strikes a school with one fault after another while games are in play, and checks what is left. */
export async function runTrial(cluster: Cluster, trial: Trial): Promise<Findings> {
  const { seed } = trial;
  const purchases = startPurchases(cluster);
  const teacher = await purchases.addTeacher();
  const letters = await startClass(cluster, teacher);
  const games = await startGames(cluster.proxy.url, teacher, randomFrom(`${seed}/thinking`));
  const context = { cluster, games, letters, purchases, random: randomFrom(seed) };
  const struck: Struck[] = [];
  const hangs: string[] = [];

  try {
    await games.untilAllPlayOn();
    for (const kind of inRounds(trial.count, context.random)) {
      if (trial.signal?.aborted) break;
      trial.onFault?.(kind, struck.length + 1);
      struck.push(await strike(context, kind));
    }
    await games.finish();
    await games.leave();
    await purchases.settle();
    await untilMailIsSent(cluster);
  } catch (error) {
    hangs.push(`After ${struck.length} faults: ${error}`);
  } finally {
    await games.leave();
  }
  const violations = [
    ...hangs,
    ...(await findViolations(context).catch((error) => [String(error)])),
  ];
  return { struck, counts: await count(context), violations };
}

/** Each round has every kind once, and then again those that need no instance to be started. */
function inRounds(count: number, random: Random): FaultKind[] {
  const quick = FAULT_KINDS.filter((kind) => kind !== "kill -9" && kind !== "drain");
  const kinds: FaultKind[] = [];
  while (kinds.length < count) kinds.push(...random.shuffle(FAULT_KINDS), ...random.shuffle(quick));
  return kinds.slice(0, count);
}

async function strike(context: FaultContext, kind: FaultKind): Promise<Struck> {
  const { cluster, games, random } = context;
  // One teacher here sends more notes in an hour than a real one may.
  await cluster.sql(`DELETE FROM "RateLimit"`);
  await delay(random.below(LONGEST_CALM_MS));
  const struckAt = await FAULTS[kind](context);
  await games.untilAllPlayOn();
  await cluster.untilReady();
  return { kind, ...(struckAt && handOver(games.logs, struckAt)) };
}

function handOver(logs: PlayLog[], struckAt: number): Omit<Struck, "kind"> {
  const gaps = logs.flatMap((log) => log.gaps).filter(({ lostAt }) => lostAt >= struckAt);
  if (gaps.length === 0) throw new Error("The fault cut no stream, so it showed nothing.");
  const allBackAt = Math.max(...gaps.map(({ backAt }) => backAt!));
  const moves = logs.flatMap((log) => log.moves).filter(({ sentAt }) => sentAt <= allBackAt);
  const allAnsweredAt = moves.reduce((last, { answeredAt = 0 }) => Math.max(last, answeredAt), 0);
  return {
    handOverMs: Math.max(allBackAt, allAnsweredAt) - struckAt,
    gapMs: Math.max(...gaps.map(({ lostAt, backAt }) => backAt! - lostAt)),
  };
}

/** Until no job is left that could still send a second copy. */
function untilMailIsSent({ sql }: Cluster): Promise<void> {
  const unfinished = "SELECT 1 FROM pgboss.job WHERE name = 'send-mail' AND state < 'completed'";
  return until("every letter's job is done", async () => (await sql(unfinished)).length === 0);
}

async function count(context: FaultContext): Promise<Findings["counts"]> {
  const { games, letters, purchases } = context;
  return {
    ...(await countPlay(context)),
    deadlines: games.logs.flatMap((log) => log.leftToDeadline).length,
    letters: letters.promised.length,
    payments: purchases.buyers.reduce((sum, { payments }) => sum + payments, 0),
  };
}

export async function countPlay({
  cluster,
  games,
}: PlayContext): Promise<Pick<Findings["counts"], "acknowledged" | "moves" | "games">> {
  const [stored] = await cluster.sql<{ moves: number; games: number }>(
    `SELECT sum("moveCount")::int AS moves, count("finishedAt")::int AS games FROM "Game"`,
  );
  const sent = games.logs.flatMap(({ moves }) => moves);
  return {
    acknowledged: sent.filter(({ answer }) => answer?.refusal === null).length,
    ...stored!,
  };
}
