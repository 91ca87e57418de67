const USUAL_PAGE_SIZE = 50;

/** Pages are counted from 1. */
export type Paging = { page: number; hasMore: boolean };

export type Paged<Row> = { rows: Row[]; paging: Paging };

export type Range = { skip: number; take: number };

/**
 * One page of a list, whose order must leave no ties. A page past the end gives the first, since
 * dealing with a page's last row must not make the list look empty.
 */
export async function readPage<Row>(
  page: number,
  read: (range: Range) => Promise<Row[]> | Row[],
  size = USUAL_PAGE_SIZE,
): Promise<Paged<Row>> {
  const rows = await read({ skip: (page - 1) * size, take: size + 1 });
  if (rows.length === 0 && page > 1) return readPage(1, read, size);
  return { rows: rows.slice(0, size), paging: { page, hasMore: rows.length > size } };
}

/** For a list that is put in order here, and not by the database. */
export function rowsIn<Row>(rows: Row[], { skip, take }: Range): Row[] {
  return rows.slice(skip, skip + take);
}
