import type { Row } from "@/server/platform/personal-data/types";

type Listing = { select: Row; order: string[]; rowsAtATime: number };
type Query = { select: Row; where: Row; orderBy: Row[]; take: number };

/** Each batch starts after the last one's keys, so rows that come or go meanwhile shift nothing. */
export async function* inBatches(
  { select: fields, order: keys, rowsAtATime: take }: Listing,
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
