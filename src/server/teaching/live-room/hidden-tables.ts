import { gameInPlay, seatOf, type StoredTable } from "@/server/play/tables/storage/stored-table";

/** For a screen that tiles are kept from: a set hand's title often says what someone holds. */
export function plainTitle(dealNumber: number): string {
  return `Hand ${dealNumber}`;
}

/** Whether she is playing this table's game, or the same deal at another of the class's tables. */
export function isHiddenFrom(
  personId: string,
  { game }: StoredTable,
  tables: readonly StoredTable[],
): boolean {
  return tables.map(gameInPlay).some((hers) => {
    if (!game || !hers || !seatOf(hers, personId)) return false;
    return hers.id === game.id || (hers.sharedDeal !== null && hers.sharedDeal === game.sharedDeal);
  });
}
