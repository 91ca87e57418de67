// Strikes two instances on PostgreSQL, and then one on the embedded database, with seeded faults
// while games are in play. All is on loopback. Needs a build.
//   npm run bench:faults -- --count 200 --embedded 100 --seed any-text --minutes 45
import { once } from "node:events";
import { parseArgs } from "node:util";
import { MINUTE, SECOND } from "@/server/platform/clock";
import { withCluster } from "../e2e/cluster/cluster";
import { runEmbeddedTrial, withEmbeddedSchool } from "../e2e/cluster/embedded-trial";
import { FAULT_KINDS, runTrial, type Struck, type Trial } from "../e2e/cluster/trial";

type Outcome = { struck: unknown[]; counts: object; violations: string[] };

const { values: options } = parseArgs({
  options: {
    count: { type: "string", default: "21" },
    embedded: { type: "string", default: "8" },
    seed: { type: "string", default: "fourteen" },
    minutes: { type: "string", default: "45" },
  },
});
const onPostgres = wholeNumber("count", 0, 10_000);
const onEmbedded = wholeNumber("embedded", 0, 10_000);
const signal = AbortSignal.timeout(wholeNumber("minutes", 1, 24 * 60) * MINUTE);

if (onPostgres > 0) {
  const findings = await withCluster((cluster) =>
    Promise.race([interruption(), runTrial(cluster, trialOf(onPostgres))]),
  );
  const { struck } = findings;
  const ofKind = FAULT_KINDS.map((kind) => [kind, summary(struck.filter((f) => f.kind === kind))]);
  console.table(Object.fromEntries(ofKind));
  conclude("PostgreSQL", findings, onPostgres);
}

if (onEmbedded > 0) {
  const findings = await withEmbeddedSchool((school) => {
    if (!school.disk) console.log("No disk will be filled: this user may not mount one.");
    return Promise.race([interruption(), runEmbeddedTrial(school, trialOf(onEmbedded))]);
  });
  const ofKind = [...new Set(findings.struck.map(({ kind }) => kind))].map((kind) => {
    const times = findings.struck.filter((f) => f.kind === kind).map(({ backMs }) => backMs);
    return [kind, { faults: times.length, "all moved, s (median, worst)": spread(times) }];
  });
  console.table(Object.fromEntries(ofKind));
  conclude("Embedded", findings, onEmbedded);
}

function trialOf(count: number): Trial {
  return {
    count,
    signal,
    seed: options.seed,
    onFault: (kind, number) => console.error(`${seconds(performance.now())} s: ${number}. ${kind}`),
  };
}

function conclude(database: string, { struck, counts, violations }: Outcome, count: number): void {
  console.table(counts);
  for (const violation of violations) console.log(violation);
  console.log(`${database}: ${struck.length} of ${count} faults, ${violations.length} violations.`);
  if (violations.length > 0 || struck.length < count) process.exitCode = 1;
}

/** PostgreSQL runs apart from the terminal, and would outlive Ctrl-C if we did not clean up. */
async function interruption(): Promise<never> {
  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  throw new Error("Interrupted.");
}

function summary(faults: Struck[]): Record<string, number | string> {
  return {
    faults: faults.length,
    "all back, s (median, worst)": spread(faults.flatMap(({ handOverMs }) => handOverMs ?? [])),
    "stream down, s (median, worst)": spread(faults.flatMap(({ gapMs }) => gapMs ?? [])),
  };
}

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const median = sorted[Math.floor(sorted.length / 2)];
  return median === undefined ? "" : `${seconds(median)}, ${seconds(sorted.at(-1)!)}`;
}

function seconds(milliseconds: number): string {
  return (milliseconds / SECOND).toFixed(2);
}

function wholeNumber(name: "count" | "embedded" | "minutes", least: number, most: number): number {
  const number = Number(options[name]);
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  console.error(`--${name} takes a whole number from ${least} to ${most}.`);
  process.exit(1);
}
