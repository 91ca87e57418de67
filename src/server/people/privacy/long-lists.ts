import type { EXPORTED_FIELDS } from "./exported-fields";

export type LongList = {
  /** The columns that put one person's rows in order, with no ties. */
  keys: string[];
  rowsAtATime: number;
};

function smallRows(...keys: string[]): LongList {
  return { keys, rowsAtATime: 200 };
}

/** Each holds a game, a plan or a card. */
function largeRows(...keys: string[]): LongList {
  return { keys, rowsAtATime: 3 };
}

/** The lists that grow with use, and so are exported a few rows at a time. */
export const LONG_LISTS = {
  attempts: smallRows("createdAt", "id"),
  placements: smallRows("startedAt", "id"),
  rounds: smallRows("startedAt", "id"),
  reviewItems: smallRows("key"),
  studiedGames: smallRows("gameId"),
  dailyAnswers: smallRows("date"),
  hostedTables: smallRows("createdAt", "id"),
  invitedTo: smallRows("tableId"),
  chairs: smallRows("tableId", "position"),
  gameSeats: smallRows("gameId", "seat"),
  gameActions: smallRows("createdAt", "gameId", "actionId"),
  importedGames: largeRows("createdAt", "id"),
  moments: smallRows("createdAt", "id"),
  momentVotes: smallRows("momentId"),
  questions: smallRows("createdAt", "id"),
  roomAnswers: smallRows("questionId"),
  ownedClasses: largeRows("createdAt", "id"),
  writtenNotes: smallRows("createdAt", "id"),
  coursePlans: largeRows("id"),
  setHands: largeRows("createdAt", "id"),
  // A card comes with all its versions.
  ownedCards: { keys: ["createdAt", "id"], rowsAtATime: 1 },
  listings: largeRows("id"),
  linkVisits: smallRows("visitedAt", "id"),
} satisfies Partial<Record<keyof typeof EXPORTED_FIELDS, LongList>>;

export type Row = Record<string, unknown>;

type Query = { select: Row; where: Row; orderBy: Row[]; take: number };

/** Each batch starts after the last one's keys, so rows that come or go meanwhile shift nothing. */
export async function* inBatches(
  { keys, rowsAtATime: take }: LongList,
  fields: Row,
  read: (query: Query) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  const select = { ...fields, ...Object.fromEntries(keys.map((key) => [key, true])) };
  const orderBy = keys.map((key) => ({ [key]: "asc" }));
  const withoutKeys = (row: Row): Row =>
    Object.fromEntries(Object.keys(fields).map((field) => [field, row[field]]));

  let where: Row = {};
  for (;;) {
    const rows = await read({ select, where, orderBy, take });
    const last = rows.at(-1);
    if (!last) return;
    yield rows.map(withoutKeys);
    if (rows.length < take) return;
    where = after(last, keys);
  }
}

/** The `gte` adds nothing to the meaning. It lets an index start in the right place. */
function after(row: Row, [key = "", ...laterKeys]: string[]): Row {
  const isPast = { [key]: { gt: row[key] } };
  if (laterKeys.length === 0) return isPast;
  return { [key]: { gte: row[key] }, OR: [isPast, after(row, laterKeys)] };
}
