// One of the fit's processes. It answers each round with the weights that its games led to.
import { STANDARD_RULES, type Rules } from "@/engine/game/rules";
import { randomFrom } from "@/engine/random/random";
import { fittingCards } from "../cards";
import { Learner } from "./learner";
import { practice } from "./self-play";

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
const learner = new Learner();

process.on("message", ({ weights, seed, games, rate }: Round) => {
  const random = randomFrom(seed);
  learner.weights.set(weights);
  for (let game = 0; game < games; game++) {
    const card = cards[random.below(cards.length)]!;
    const rules = { ...STANDARD_RULES, ...VARIANTS[random.below(VARIANT_ONE_IN)] };
    practice(learner, card, rules, `${seed}/${game}`);
    learner.step(rate);
  }
  process.send!(learner.weights.slice());
});
