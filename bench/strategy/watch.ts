import { kindOf } from "@/engine/analysis/counts";
import { unseenCounts } from "@/engine/analysis/unseen";
import type { BotView } from "@/engine/bots/bot-view";
import { chooseClubMove } from "@/engine/bots/club";
import type { Card, Line } from "@/engine/card/card";
import { seatName } from "@/engine/game/rules";
import type { GameResult, Player } from "@/engine/game/state";
import { FLOWER, JOKER, type Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import { copiesOf } from "@/engine/tiles/tile-set";
import { fourOf, playGame } from "../arena";
import { EARLY_TURNS, ownHand, leastAwayLines, turnsTaken } from "./habits";
import { within, type SampleTally } from "./tally";

const LATE_WALL = 40;
const WALL_STEP = 20;

type Stage = "deal" | "charleston" | "five-turns";
type HandProgress = { away: number; lines: Line[]; jokers: number };
/** The row that a discard falls in, for each figure of danger. */
type Throw = Record<string, string | number>;

/** Four club players play one game, and all that it shows goes into the tally. */
export function watchGame(card: Card, seed: string, tally: SampleTally): void {
  const players = fourOf(chooseClubMove);
  const progress = players.map(() => new Map<Stage, HandProgress>());
  const throws: Throw[] = [];
  let table: Player[] = [];

  const result = playGame(card, seed, players, (view, move, state) => {
    table = state.players;
    const stage = stageOf(view);
    const byStage = progress[view.seat]!;
    if (stage && !byStage.has(stage)) {
      byStage.set(stage, {
        ...leastAwayLines(card, ownHand(view)),
        jokers: countOf(view.rack, JOKER),
      });
    }
    if (move.do === "discard") throws.push(describeThrow(view, move.tile));
  });

  tallyResult(tally, card, result, table);
  progress.forEach((byStage, seat) => tallyHand(tally, byStage, seat, result));
  const wasFed = result.winner !== null && result.from !== null;
  for (const rows of throws) {
    const gaveWin = wasFed && rows === throws.at(-1);
    for (const [figure, row] of Object.entries(rows)) tally.share(figure, row, gaveWin);
  }
  tally.average("per-game", "discards", throws.length);
  tally.average("per-game", "turns-each", throws.length / players.length);
}

/** After the deal a hand is measured between turns, so that it always has 13 tiles. */
function stageOf(view: BotView): Stage | null {
  if (view.ask === "pass" && view.pass === 1) return "deal";
  if (view.ask !== "claim") return null;
  if (view.discards.length <= 2 && turnsTaken(view) <= Number(view.seat === 0)) return "charleston";
  return turnsTaken(view) === EARLY_TURNS ? "five-turns" : null;
}

function tallyResult(tally: SampleTally, card: Card, result: GameResult, table: Player[]): void {
  tally.share("endings", "wall", result.winner === null);
  tally.share("endings", "self-drawn", result.winner !== null && result.selfDrawn);
  tally.share("endings", "discard", result.winner !== null && !result.selfDrawn);
  if (result.winner === null) return;

  const won = card.lines.find(({ id }) => id === result.line)!;
  const places = result.groups.flatMap((group) => group.places);
  const jokers = places.filter(({ state }) => state === "joker");
  tally.share("wins", "jokerless", jokers.length === 0);
  tally.share("wins", "concealed", won.concealed);
  tally.share(
    "wins",
    "lowest-value",
    card.lines.every(({ value }) => value >= won.value),
  );
  tally.share(
    "wins",
    "with-flowers",
    places.some(({ tile }) => tile === FLOWER),
  );
  tally.average("per-win", "jokers", jokers.length);
  tally.average("per-win", "exposures", table[result.winner]!.exposures.length);
  for (const { name } of card.sections) tally.share("wins-by-section", name, name === won.section);
  for (const { id } of card.lines) tally.share("wins-by-line", id, id === won.id);
}

function tallyHand(
  tally: SampleTally,
  progress: Map<Stage, HandProgress>,
  seat: number,
  result: GameResult,
): void {
  const won = result.winner === seat;
  tally.share("wins-by-seat", seatName(seat), won);
  for (const [stage, { away, lines }] of progress) {
    tally.average("away", stage, away);
    tally.share(`wins-by-away-after-${stage}`, within(away, 2, 7), won);
    if (result.winner === seat) {
      tally.share(
        "won-with-nearest-line",
        stage,
        lines.some(({ id }) => id === result.line),
      );
    }
  }
  const dealt = progress.get("deal");
  if (dealt) {
    const jokers = within(dealt.jokers, 0, 3);
    tally.share("wins-by-jokers-dealt", jokers, won);
    for (const count of [0, 1, 2, 3]) tally.share("jokers-dealt", count, jokers === count);
  }
  const [before, after] = [progress.get("charleston"), progress.get("five-turns")];
  if (before && after) {
    const gain = within(before.away - after.away, 0, 3);
    tally.share("wins-by-early-gain", gain, won);
    for (const count of [0, 1, 2, 3]) tally.share("early-gain", count, gain === count);
  }
}

function describeThrow(view: BotView, tile: Tile): Throw {
  const byWall = { "danger-by-wall": Math.floor(view.wall / WALL_STEP) * WALL_STEP };
  if (view.wall >= LATE_WALL || tile === JOKER) return byWall;
  const others = view.exposures.filter((_, seat) => seat !== view.seat);
  const faceUp = copiesOf(tile) - unseenCounts({ ...view, rack: [] })[kindOf(tile)]!;
  return {
    ...byWall,
    "late-danger-by-exposures": within(Math.max(...others.map(({ length }) => length)), 1, 3),
    "late-danger-by-copies": tile === FLOWER ? "flower" : faceUp,
  };
}
