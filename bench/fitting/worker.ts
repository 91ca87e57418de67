// One of the fit's processes. It answers each round with the weights that its games led to.
import { STANDARD_RULES, type Rules } from "@/engine/game/rules";
import { randomFrom } from "@/engine/random/random";
import { fittingCards } from "../cards";
import { Optimizer } from "./optimizer";
import { playTrainingGame } from "./self-play";

/** One game in this many is played under each of these rules. */
const VARIANT_ONE_IN = 40;
const VARIANTS: Partial<Rules>[] = [
  { seats: 3 },
  { seats: 2 },
  { tenJokers: true },
  { coldWall: true },
];

export interface Round {
  readonly weights: Float32Array;
  readonly seed: string;
  readonly games: number;
  readonly rate: number;
}

const cards = fittingCards();
const optimizer = new Optimizer();

process.on("message", ({ weights, seed, games, rate }: Round) => {
  const random = randomFrom(seed);
  optimizer.weights.set(weights);
  for (let game = 0; game < games; game++) {
    const card = cards[random.below(cards.length)]!;
    const rules = { ...STANDARD_RULES, ...VARIANTS[random.below(VARIANT_ONE_IN)] };
    playTrainingGame(optimizer, card, rules, `${seed}/${game}`);
    optimizer.step(rate);
  }
  process.send!(optimizer.weights.slice());
});
