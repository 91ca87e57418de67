import { JOKER_KIND } from "@/engine/analysis/counts";
import { FULL_TABLE } from "@/engine/game/rules";
import {
  deepened,
  Inputs,
  logistic,
  newSignal,
  outputOf,
  rectified,
  type Signal,
} from "./network/network";
import { LAYERS } from "./network/weights";
import { LONG_AGO, type Rival } from "./rivals";
import { jokersShown, shownShare, turnsPlayed, type Sighting } from "./sighting";

/** The outputs for an opponent, and for an opponent and a tile. */
export const [READY, WINS] = [0, 1];
export const [DANGER, CALLS, KEEPS, HOLDS] = [0, 1, 2, 3];
/** In log odds, where the outputs start from. */
const RARELY = -3;
const SOMETIMES = -1.5;
/** A hand may change course, so no tile is quite unwanted. */
const LEAST_WANT = 0.002;

/** How near an opponent is to winning. */
export interface Threat {
  readonly rival: Rival;
  /** The chance that she is one tile from Mah Jongg. */
  readonly ready: number;
  /** The chance that she wins. */
  readonly chance: number;
  /** Her inputs, which every tile's reading starts from. */
  readonly inputs: Signal;
  readonly signal: Signal;
}

/** What one kind of tile is to an opponent. Each is a chance. */
export interface Interest {
  /** That throwing it now gives her Mah Jongg. */
  readonly danger: number;
  /** That she could call it for an exposure. */
  readonly calls: number;
  /** That she would keep it if she drew it. */
  readonly keeps: number;
  /** That any one unseen copy is on her rack. */
  readonly holds: number;
  readonly signal: Signal;
}

export function threatOf(sighting: Sighting, rival: Rival): Threat {
  const inputs = rivalInputs(sighting, rival);
  const signal = rectified(newSignal(inputs));
  const ready = logistic(SOMETIMES + outputOf(signal, LAYERS.rivalOutputs, READY));
  const chance = logistic(SOMETIMES + outputOf(signal, LAYERS.rivalOutputs, WINS));
  return { rival, ready, chance, inputs, signal };
}

export function interestOf(sighting: Sighting, threat: Threat, kind: number): Interest {
  const wanted = threat.rival.wants[kind]!;
  const logWant = Math.log(wanted + LEAST_WANT);
  const inputs = rectified(tileInputs(sighting, threat, kind, logWant));
  const signal = deepened(inputs, LAYERS.rivalTileUnits);
  const outputs = LAYERS.rivalTileOutputs;
  const couldWin = wanted > 0 && otherCopies(sighting, kind) >= 0;
  return {
    danger: couldWin
      ? sighting.discardsWin * logistic(RARELY + logWant + outputOf(signal, outputs, DANGER))
      : 0,
    calls: wanted > 0 ? logistic(SOMETIMES + logWant + outputOf(signal, outputs, CALLS)) : 0,
    keeps: logistic(logWant + outputOf(signal, outputs, KEEPS)),
    holds: logistic(SOMETIMES + outputOf(signal, outputs, HOLDS)),
    signal,
  };
}

/** The copies that could be on another rack while this one is thrown. */
export function otherCopies({ unseen, inRack }: Sighting, kind: number): number {
  return inRack[kind]! > 0 ? unseen[kind]! : unseen[kind]! - 1;
}

function rivalInputs({ view, lateness, traits, unseen }: Sighting, rival: Rival): Signal {
  return new Inputs(LAYERS.rival)
    .oneOf(5, view.exposures[rival.seat]!.length)
    .amount(2 * lateness - 1)
    .amount(Math.log(turnsPlayed(view) / view.exposures.length + 1) - 2)
    .amount(2 / (2 + view.wall / 4))
    .amount(shownShare(view, rival.seat))
    .amount(jokersShown(view, rival.seat) / 3)
    .flag(rival.ifThrown[JOKER_KIND]! < 1)
    .amount(rival.hasExposed ? Math.log1p(rival.turnsSinceCall) / 2 : 0)
    .amount(Math.log(rival.fit + 1e-4) / 4)
    .amount(unseen[JOKER_KIND]! / 4 - 1)
    .amount(traits.pace / 2)
    .amount(FULL_TABLE - view.exposures.length)
    .sum();
}

function tileInputs(sighting: Sighting, threat: Threat, kind: number, logWant: number): Signal {
  const { wants, wantsExactly, ifThrown, turnsSinceThrown, hasExposed } = threat.rival;
  return new Inputs(LAYERS.rivalTile, threat.inputs)
    .oneOf(8, sighting.unseen[kind]!)
    .oneOf(LONG_AGO + 1, turnsSinceThrown[kind]!)
    .oneOf(3, sighting.inRack[kind]! - 1, Math.min(sighting.inRack[kind]!, 1))
    .amount(sighting.letGo[kind]! / 2)
    .amount(1 - ifThrown[kind]!)
    .amount(logWant / 3 + 1)
    .amount(wantsExactly[kind]! / (wants[kind]! + LEAST_WANT))
    .amount(hasExposed ? wants[kind]! : 0)
    .amount(3 * sighting.traits.popularity[kind]!)
    .flag(sighting.redeems[kind]! > 0)
    .flag(kind === JOKER_KIND)
    .sum();
}
