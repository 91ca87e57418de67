import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { packed, type Weights } from "@/engine/judgment/network/weights";
import { randomFrom } from "@/engine/random/random";
import { unpacked, untrained } from "./fitting/weights";
import type { Round } from "./fitting/worker";

/** Each process plays this many games, and then all go on from the mean of their weights. */
const GAMES_A_ROUND = 50;
const ROUNDS_A_SAVE = 20;
/** What is saved is an average over about this many rounds, which takes out the weights' jitter. */
const ROUNDS_AVERAGED = 40;

const { values: options } = parseArgs({
  options: {
    seed: { type: "string", default: "fit" },
    games: { type: "string", default: "100000" },
    processes: { type: "string", default: "2" },
    // A file of weights to go on from. Without one, the fit starts from nothing.
    from: { type: "string" },
    to: { type: "string", default: "src/engine/judgment/network/weights.json" },
    // The learning rate falls evenly from the first of these to the second.
    rate: { type: "string", default: "0.002" },
    "last-rate": { type: "string", default: "0.0001" },
  },
});
const [firstRate, lastRate] = [Number(options.rate), Number(options["last-rate"])];
const workers = Array.from({ length: Number(options.processes) }, startWorker);
const rounds = Math.ceil(Number(options.games) / GAMES_A_ROUND / workers.length);

let weights = options.from
  ? packed(JSON.parse(readFileSync(options.from, "utf8")) as Weights)
  : untrained(randomFrom(options.seed));
let averaged = weights;
for (let round = 1; round <= rounds; round++) {
  weights = await playRound(round);
  const newest = Math.max(1 / ROUNDS_AVERAGED, 10 / (round + 9));
  averaged = averaged.map((old, place) => old + newest * (weights[place]! - old));
  if (round % ROUNDS_A_SAVE === 0 || round === rounds) save(round);
}
for (const worker of workers) worker.disconnect();

function startWorker(): ChildProcess {
  return fork(new URL("fitting/worker.ts", import.meta.url), { serialization: "advanced" });
}

async function playRound(round: number): Promise<Float32Array> {
  const rate = firstRate + ((lastRate - firstRate) * round) / rounds;
  const learned = await Promise.all(
    workers.map(async (worker, place) => {
      const seed = `${options.seed}/${round}/${place}`;
      worker.send({ weights, seed, games: GAMES_A_ROUND, rate } satisfies Round);
      const [trained] = await once(worker, "message");
      return trained as Float32Array;
    }),
  );
  return weights.map(
    (_, place) => learned.reduce((sum, trained) => sum + trained[place]!, 0) / learned.length,
  );
}

function save(round: number): void {
  writeFileSync(options.to, `${JSON.stringify(unpacked(averaged))}\n`);
  const games = round * GAMES_A_ROUND * workers.length;
  console.log(`${games} games in ${process.uptime().toFixed(0)} seconds. Wrote ${options.to}.`);
}
