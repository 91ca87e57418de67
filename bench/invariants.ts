// Plays seeded games across every variant, table rule and random cards, and checks the invariants.
//   npx tsx bench/invariants.ts --games 100000 --seed any-text
import { parseArgs } from "node:util";
import fc from "fast-check";
import { BOT_LEVELS } from "@/engine/bots/choose-move";
import { randomCards } from "@/engine/card/testing/random-cards";
import type { GameResult } from "@/engine/game/state";
import { tableRulesOf, VARIANT_NAMES } from "@/engine/game/variants/variants";
import { randomFrom } from "@/engine/random/random";
import { checkedGame, type Trial } from "@/engine/simulation/testing/checked-game";
import { randomRules } from "@/engine/simulation/testing/random-rules";
import { houseCard, referenceCard, starterCard } from "@/engine/testing/cards";

const RANDOM_CARDS = 200;
const ONE_THOROUGH_IN = 50;
const ONE_WITH_BOTS_IN = 100;

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "2000" },
    seed: { type: "string", default: "fourteen" },
  },
});
const games = Number(values.games);
if (!Number.isInteger(games) || games < 1) {
  console.error("--games takes a whole number from 1 up.");
  process.exit(1);
}

const random = randomFrom(values.seed);
const odd = fc.sample(randomCards, { numRuns: RANDOM_CARDS, seed: random.below(2 ** 31) });
const outcomes: Record<string, Record<string, number>> = {};
const counts: Record<string, number> = {};
let broken = 0;

for (let game = 0; game < games; game++) {
  const variant = random.pick(VARIANT_NAMES);
  const trial: Trial = {
    card: random.pick(random.pick([odd, [starterCard, houseCard, referenceCard]])),
    rules: randomRules(variant, random),
    seed: `${values.seed}/${game}`,
    level: random.below(ONE_WITH_BOTS_IN) === 0 ? random.pick(BOT_LEVELS) : undefined,
    thorough: random.below(ONE_THOROUGH_IN) === 0,
  };
  try {
    addOne((outcomes[variant] ??= {}), outcomeOf(checkedGame(trial).result));
  } catch (error) {
    broken += 1;
    console.error(
      `Game ${game} (${variant}, ${trial.level ?? "quick"}) broke:`,
      trial.rules,
      error,
    );
  }
  for (const name of tableRulesOf(trial.rules)) addOne(counts, name);
  if (trial.level) addOne(counts, "played by bots");
  if (trial.thorough) addOne(counts, "checked at every move and replayed");
}

const { user, system } = process.cpuUsage();
console.table(outcomes);
console.table(counts);
console.log(
  `${games} games, ${broken} broken, in ${((user + system) / 1e6).toFixed(0)} s of CPU time.`,
);
process.exitCode = broken > 0 ? 1 : 0;

function outcomeOf(result: GameResult): string {
  if (result.winner === null) return result.cause ?? "wall";
  return result.selfDrawn ? "self-drawn" : "on a discard";
}

function addOne(tally: Record<string, number>, key: string): void {
  tally[key] = (tally[key] ?? 0) + 1;
}
