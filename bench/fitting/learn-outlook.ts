import { traced } from "@/engine/judgment/network/network";
import { LAYERS } from "@/engine/judgment/network/weights";
import {
  CHANCE,
  LOSS,
  outlookOf,
  PER_STRENGTH,
  PRIZE,
  type Outlook,
} from "@/engine/judgment/outlook";
import { prospectsOf } from "@/engine/judgment/prospects";
import { MULTIPLE, WEIGHT } from "@/engine/judgment/weigh-target";
import { outcomeOf, type Hindsight, type Outcome } from "./hindsight";
import { Blame } from "./learner";
import type { Twin } from "./twin";

/** How much each kind of error counts, beside one in her chance. */
const SHARE_ERROR = 0.3;
const MULTIPLE_ERROR = 0.1;
const PRIZE_ERROR = 0.05;
const LOSS_ERROR = 0.3;
/** The difference between twins has this much less noise in it, if their odds are the same, */
const TWIN_ERROR = 40;
/** and half as much less if their log odds are this far apart. */
const TWINS_APART = 0.03;

/** The slopes of the loss at the hand's three outputs. */
type Errors = Record<"chance" | "prize" | "loss", number>;

/** Cross-entropy for the chance and for the targets' shares of it, and squares for the payments. */
export function learnOutlook(seen: Outlook, hindsight: Hindsight, twin: Twin | null): void {
  const { situation } = seen;
  if (situation.view.wall === 0) return;
  const among = new Set(
    [...seen.targets, ...(twin?.other.targets ?? [])].map(({ target }) => target),
  );
  const { result, steps } = traced(() => {
    const prospects = prospectsOf(situation, [...among]);
    const real = outlookOf(prospects, seen.given);
    // The rivals never get the twin's tiles, so nothing is learned here of what those would cost.
    return { real, other: twin && outlookOf(prospects, twin.other.given, real.gift) };
  });
  const { real, other } = result;

  const blame = new Blame(steps);
  let errors = errorsIn(real, hindsight);
  if (twin && other) {
    const { next } = twin;
    const realErrors = errorsIn(real, next ? outcomeOf(next.real, real) : hindsight);
    const otherErrors = errorsIn(other, next ? outcomeOf(next.other, other) : hindsight);
    const excess = plus(realErrors, otherErrors, -1);
    const trust = TWIN_ERROR / (1 + Math.abs(logOdds(real) - logOdds(other)) / TWINS_APART);
    blameHand(blame, other, plus({ chance: 0, prize: 0, loss: 0 }, excess, -trust));
    errors = plus(errors, excess, trust);
  }
  blameHand(blame, real, errors);
  blameShares(blame, real, hindsight);
  blame.finish();
}

function errorsIn({ targets, chance, prize, loss }: Outlook, outcome: Outcome): Errors {
  return {
    chance: targets.length > 0 ? chance - outcome.chance : 0,
    prize: PRIZE_ERROR * (outcome.chance * prize - outcome.won),
    loss: LOSS_ERROR * ((1 - outcome.chance) * loss - outcome.paid),
  };
}

function logOdds({ chance }: Outlook): number {
  return Math.log((chance + Number.EPSILON) / (1 - chance));
}

function plus(errors: Errors, more: Errors, times: number): Errors {
  return {
    chance: errors.chance + times * more.chance,
    prize: errors.prize + times * more.prize,
    loss: errors.loss + times * more.loss,
  };
}

/** The targets' weights reach the hand through its first three inputs, which are no step of the trace. */
function blameHand(blame: Blame, outlook: Outlook, errors: Errors): void {
  const { signal, inputs, targets, blend } = outlook;
  blame.output(signal, LAYERS.handOutputs, CHANCE, errors.chance);
  blame.output(signal, LAYERS.handOutputs, PRIZE, errors.prize);
  blame.output(signal, LAYERS.handOutputs, LOSS, errors.loss);

  const { start } = LAYERS.hand;
  const slopes = blame.inputsOf(inputs, [start, start + 1, start + 2]);
  const [byTotal = 0, bySquares = 0, byRoots = 0] = slopes;
  for (const { weight, signal } of targets) {
    const share = weight / blend.total;
    const error =
      (errors.chance * PER_STRENGTH + byTotal / 4) * share +
      bySquares * (share - (weight * weight) / blend.squares) +
      (byRoots * (Math.sqrt(weight) / blend.roots - share)) / 2;
    blame.output(signal, LAYERS.targetOutputs, WEIGHT, error);
  }
}

function blameShares(
  blame: Blame,
  { targets, blend }: Outlook,
  { wins, multiples }: Hindsight,
): void {
  let wonNear = 0;
  for (const { target } of targets) wonNear += wins[target.index]!;
  for (const { target, weight, multiple, signal } of targets) {
    const won = wins[target.index]!;
    const shareError = (weight / blend.total) * wonNear - won;
    const multipleError = multiple * won - multiples[target.index]!;
    blame.output(signal, LAYERS.targetOutputs, WEIGHT, SHARE_ERROR * shareError);
    blame.output(signal, LAYERS.targetOutputs, MULTIPLE, MULTIPLE_ERROR * multipleError);
  }
}
