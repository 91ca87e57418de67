import { gameInPlay, seatOf, type StoredTable } from "@/server/play/tables/storage/stored-table";

/** For a screen that tiles are kept from: a set hand's title often says what someone holds. */
export function plainTitle(dealNumber: number): string {
  return `Hand ${dealNumber}`;
}

/**
 * Whether a person is playing this table's game, or the same deal at another of the class's tables.
 */
export function isHiddenFrom(
  personId: string,
  { game }: StoredTable,
  tables: readonly StoredTable[],
): boolean {
  return tables.map(gameInPlay).some((playing) => {
    if (!game || !playing || !seatOf(playing, personId)) return false;
    return (
      playing.id === game.id ||
      (playing.sharedDeal !== null && playing.sharedDeal === game.sharedDeal)
    );
  });
}
