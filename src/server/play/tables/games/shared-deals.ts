import type { Deal } from "@/engine/game/state";
import type { Prisma } from "@/generated/prisma/client";
import type { Transaction } from "@/server/platform/database";
import type { TableMember } from "../access";
import { gameInPlay, seatOf, type StoredTable } from "../storage/stored-table";

/** What someone may know of a table's game, when the rest of the class has the same deal. */
export type DealAccess = {
  /** Even another table's discards would give away what the wall holds. */
  mayWatch: boolean;
  /** The seed and the record, once this game is over. */
  mayOpen: boolean;
  /** Whether the viewer may take over a bot's hand. */
  mayJoin: boolean;
};

const ON_TABLES: Prisma.GameWhereInput = {
  sharedDeal: { not: null },
  currentAt: { class: { archivedAt: null } },
};

type Viewer = Pick<TableMember, "id" | "isHost">;
type DealProgress = "playing" | "ended" | "none";

export async function dealAccessOf(
  tx: Transaction,
  viewer: Viewer,
  table: StoredTable,
): Promise<DealAccess> {
  const sharedDeal = table.kind === "class" && table.game?.sharedDeal;
  if (!sharedDeal) return { mayWatch: true, mayOpen: true, mayJoin: true };

  const game = gameInPlay(table);
  if (seatOf(game, viewer.id)) return { mayWatch: true, mayOpen: false, mayJoin: true };
  const progress = await progressIn(tx, viewer.id, sharedDeal);
  const mayWatch = progress !== "playing";
  return {
    mayWatch,
    mayOpen: opensTo(viewer, progress),
    mayJoin: mayWatch && (viewer.isHost || progress === "none" || !game),
  };
}

/** For a class's game, which has a shared deal if it was dealt from the live room. */
export async function mayOpenDeal(
  tx: Transaction,
  viewer: Viewer,
  sharedDeal: string | null,
): Promise<boolean> {
  return sharedDeal === null || opensTo(viewer, await progressIn(tx, viewer.id, sharedDeal));
}

/** True for as long as the player's game lasts, even if a bot has taken over the hand. */
export async function isPlayingDeal(
  tx: Transaction,
  personId: string,
  sharedDeal: string,
): Promise<boolean> {
  return (await progressIn(tx, personId, sharedDeal)) === "playing";
}

export async function dealsInPlayFor(tx: Transaction, personId: string): Promise<string[]> {
  const games = await tx.game.findMany({ where: playedBy(personId), select: { sharedDeal: true } });
  return games.flatMap(({ sharedDeal }) => sharedDeal ?? []);
}

/** The same, for tiles that come with no deal's name, such as those in a student's question. */
export async function matcherOfDealsInPlay(
  tx: Transaction,
  personId: string,
): Promise<(deal: Deal) => boolean> {
  const games = await tx.game.findMany({
    where: playedBy(personId),
    select: { deal: true },
  });
  const walls = games.map(({ deal }) => (deal as unknown as Deal).wall.join());
  return ({ wall }) => walls.includes(wall.join());
}

/** The shared deal that has put these tiles on a class's tables, if they are there now. */
export async function dealOnTables(
  tx: Transaction,
  classId: string,
  deal: Deal,
): Promise<string | null> {
  const game = await tx.game.findFirst({
    where: { ...onTablesWith(deal), table: { classId } },
    select: { sharedDeal: true },
    orderBy: { finishedAt: { sort: "desc", nulls: "first" } },
  });
  return game?.sharedDeal ?? null;
}

function playedBy(personId: string): Prisma.GameWhereInput {
  return { ...ON_TABLES, finishedAt: null, seats: { some: { personId } } };
}

/** Known by the wall, since a replay, a set hand or a second dealing may hold the same tiles. */
function onTablesWith({ wall }: Deal): Prisma.GameWhereInput {
  return { ...ON_TABLES, deal: { path: ["wall"], equals: [...wall] } };
}

function opensTo({ isHost }: Viewer, progress: DealProgress): boolean {
  return progress === "ended" || (isHost && progress === "none");
}

async function progressIn(
  tx: Transaction,
  personId: string,
  sharedDeal: string,
): Promise<DealProgress> {
  const games = await tx.game.findMany({
    where: { sharedDeal, seats: { some: { personId } } },
    select: {
      finishedAt: true,
      currentAt: { where: { class: { archivedAt: null } }, select: { id: true } },
    },
  });
  if (games.length === 0) return "none";
  return games.some(({ finishedAt, currentAt }) => currentAt && !finishedAt) ? "playing" : "ended";
}
