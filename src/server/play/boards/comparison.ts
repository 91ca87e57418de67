import { LRUCache } from "lru-cache";
import { decisionsOf, pointOf, type ReplayDecision } from "@/engine/record/replay/decisions";
import { tallyMoves, wordMove, type TallyRow, type WordedMove } from "@/engine/record/replay/tally";
import { sortTiles } from "@/engine/tiles/sort";
import type { SeatView } from "@/engine/view/seat-view";
import type { Board } from "@/generated/prisma/client";
import { cardOfVersion } from "@/server/cards/library/card-versions";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { positionOfGame } from "@/server/play/tables/games/game-position";
import { firstTryHasEnded, triesAt, type Try } from "./tries";

export type ScoreRow = Pick<Try, "outcome" | "line" | "payment"> & {
  count: number;
  isOwn: boolean;
  /** One of the games that ended this way. Null for those that were left unfinished. */
  gameId: string | null;
};

export type ComparedDecision = {
  view: SeatView;
  own: WordedMove;
  /** What was chosen at this point of the game, the caller's choice included. */
  tally: TallyRow[];
  /** How many of the others held the same tiles as the caller. */
  sameTiles: number;
};

export type BoardComparison = {
  cardText: string;
  scores: ScoreRow[];
  decisions: ComparedDecision[];
};

type Choice = WordedMove & { point: string; rack: string };

/** Scores count everyone. Choices need each game replayed, so they count the newest. */
const GAMES_COMPARED = 100;

/** A finished game never changes. */
const choicesByGame = new LRUCache<string, Choice[]>({ max: 2000 });

/** The caller's first try beside everyone else's. Nobody is named. */
export async function compareTries(
  { db }: Platform,
  actor: Actor,
  boardId: string,
): Promise<BoardComparison> {
  const board = found(await db.board.findUnique({ where: { id: boardId } }), "board");
  if (!(await firstTryHasEnded(db, board.key, actor.id))) {
    throw new AppError("forbidden", "Finish your own first try, and then you can see the others.");
  }

  const counted = firstTries(await triesAt(db, [board.key]));
  const own = found(
    counted.find(({ personId }) => personId === actor.id),
    "try",
  );
  const others = counted.filter((each) => each !== own && each.status === "finished");
  const otherGames: Choice[][] = [];
  for (const { gameId } of others.slice(-GAMES_COMPARED)) {
    otherGames.push(await choicesIn(db, board, gameId));
  }

  const decisions = await decisionsIn(db, board, own.gameId);
  return {
    cardText: (await cardOfVersion(db, board.cardVersionId)).text,
    scores: scoreRows(counted, own),
    decisions: decisions.map((decision) => compare(decision, otherGames)),
  };
}

/** Each person's first try, once it has ended. */
function firstTries(tries: Try[]): Try[] {
  const first = new Map<string, Try>();
  for (const each of tries) if (!first.has(each.personId)) first.set(each.personId, each);
  return [...first.values()].filter(({ status }) => status !== "playing");
}

function scoreRows(tries: Try[], own: Try): ScoreRow[] {
  const rows = new Map<string, ScoreRow>();
  for (const each of [own, ...tries.filter((other) => other !== own)]) {
    const { outcome, line, payment } = each;
    const key = JSON.stringify([outcome, line, payment]);
    const gameId = outcome && each.gameId;
    const row = rows.get(key) ?? { outcome, line, payment, gameId, isOwn: each === own };
    rows.set(key, { ...row, count: (rows.get(key)?.count ?? 0) + 1 });
  }
  const rank = ({ payment }: ScoreRow): number => payment ?? Number.MIN_SAFE_INTEGER;
  return [...rows.values()].sort((a, b) => rank(b) - rank(a));
}

function compare(decision: ReplayDecision, otherGames: Choice[][]): ComparedDecision {
  const own = choiceOf(decision);
  const met = otherGames.flatMap((game) => game.find(({ point }) => point === own.point) ?? []);
  return {
    view: decision.view,
    own: { action: own.action, tiles: own.tiles },
    tally: tallyMoves([own, ...met]),
    sameTiles: met.filter(({ rack }) => rack === own.rack).length,
  };
}

async function decisionsIn(
  tx: Transaction,
  board: Board,
  gameId: string,
): Promise<ReplayDecision[]> {
  const card = await cardOfVersion(tx, board.cardVersionId);
  return decisionsOf(card, await positionOfGame(tx, gameId), board.seat);
}

async function choicesIn(tx: Transaction, board: Board, gameId: string): Promise<Choice[]> {
  const choices = choicesByGame.get(gameId) ?? (await decisionsIn(tx, board, gameId)).map(choiceOf);
  choicesByGame.set(gameId, choices);
  return choices;
}

function choiceOf(decision: ReplayDecision): Choice {
  const { view, played } = decision;
  return { ...wordMove(view, played), point: pointOf(decision), rack: sortTiles(view.rack).join() };
}
