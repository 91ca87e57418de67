import type { CompiledTarget } from "@/engine/analysis/compile";
import { exposedCounts, JOKER_KIND, zeroCounts, type Counts } from "@/engine/analysis/counts";
import type { BotView } from "@/engine/bots/bot-view";
import type { Card, Target } from "@/engine/card/card";
import { TILES, type Tile } from "@/engine/tiles/tile";
import { startAfresh } from "./network/network";
import { rivalAt, suspectsOf, type Suspect } from "./rivals";
import { sightingOf, type Sighting } from "./sighting";
import { interestOf, otherCopies, threatOf } from "./threats";

export type DangerGround =
  /** A discarded joker is dead. */
  | "joker"
  /** No line that she can still be playing has an open place for it. */
  | "no-line"
  /** Every other copy is in sight. She could want it only as a single, or to go with jokers. */
  | "accounted-for"
  /** It could finish one of `lines`. */
  | "wanted";

export interface TileDanger {
  readonly tile: Tile;
  /** The chance that throwing it now gives her Mah Jongg. */
  readonly danger: number;
  readonly ground: DangerGround;
  /** The ids of her lines that it could finish, the likeliest first. */
  readonly lines: readonly string[];
}

export interface SuspectedLine {
  /** The line's id. */
  readonly line: string;
  /** The likeliest way that she is making it. */
  readonly target: Target;
  /** Its share of the suspicion. The shares add up to 1. */
  readonly share: number;
}

export interface OpponentReading {
  readonly seat: number;
  /** The lines that her exposures and the tiles in sight allow, the likeliest first. */
  readonly lines: readonly SuspectedLine[];
  /** The chance that she is one tile from Mah Jongg. */
  readonly ready: number;
  /** Every kind of tile, in the order of `TILES`. */
  readonly tiles: readonly TileDanger[];
}

export function readOpponent(card: Card, view: BotView, seat: number): OpponentReading {
  if (seat === view.seat || !view.exposures[seat]) {
    throw new RangeError(`Seat ${seat} is not an opponent of seat ${view.seat}.`);
  }
  startAfresh();
  const sighting = sightingOf(card, view);
  const rival = rivalAt(sighting, seat);
  const suspects = suspectsOf(sighting, seat, rival).sort(
    (left, right) => right.weight - left.weight,
  );
  const lines = suspectedLines(suspects);
  const threat = threatOf(sighting, rival);
  const shown = exposedCounts(view.exposures[seat]);

  const userCounts = zeroCounts();
  const finishedBy = TILES.map((): Suspect[] => []);
  for (const suspect of suspects) {
    for (const { kind, total } of suspect.target.needs) {
      if (total <= shown[kind]!) continue;
      userCounts[kind]!++;
      if (couldFinish(sighting, suspect.target, shown, kind)) finishedBy[kind]!.push(suspect);
    }
  }

  const tiles = TILES.map((tile, kind): TileDanger => {
    const finished = finishedBy[kind]!;
    return {
      tile,
      danger: finished.length === 0 ? 0 : interestOf(sighting, threat, kind).danger,
      ground: groundOf(sighting, kind, userCounts[kind]!, finished.length),
      lines: suspectedLines(finished).map(({ line }) => line),
    };
  });
  // The two are estimated apart, but she cannot win on a tile without being one away.
  const ready = Math.max(threat.ready, ...tiles.map(({ danger }) => danger));
  return { seat, lines, ready: lines.length === 0 ? 0 : ready, tiles };
}

/** Whether a discard of this kind could be the last tile of a target. An exposure cannot grow. */
function couldFinish(
  sighting: Sighting,
  { needs }: CompiledTarget,
  shown: Counts,
  kind: number,
): boolean {
  const { unseen } = sighting;
  return needs.every(({ kind: each, exact, total }) =>
    each === kind
      ? total > shown[kind]! && exact <= otherCopies(sighting, kind) + 1
      : exact <= unseen[each]!,
  );
}

function groundOf(sighting: Sighting, kind: number, users: number, finished: number): DangerGround {
  if (kind === JOKER_KIND) return "joker";
  if (users > 0 && otherCopies(sighting, kind) <= 0) return "accounted-for";
  return finished === 0 ? "no-line" : "wanted";
}

/** `suspects` come with the likeliest first. */
function suspectedLines(suspects: readonly Suspect[]): SuspectedLine[] {
  const total = suspects.reduce((sum, { weight }) => sum + weight, 0);
  const lines = new Map<string, SuspectedLine>();
  for (const { target: compiled, weight } of suspects) {
    const line = compiled.line.id;
    const { target, share } = lines.get(line) ?? { target: compiled.target, share: 0 };
    lines.set(line, { line, target, share: share + weight / total });
  }
  return [...lines.values()].sort((left, right) => right.share - left.share);
}
