import type { Transaction } from "@/server/platform/database";
import { NOT_REWOUND } from "./results";

export type ScoredPlayer = { personId?: string | null; position: number };

/**
 * Each player's total from this table's games. A person's is kept whichever chair or games were
 * missed, and a bot's belongs to its chair. `replacedId` is a game that is about to be rewound.
 */
export async function scoresAt(
  tx: Transaction,
  tableId: string,
  replacedId?: string,
): Promise<(player: ScoredPlayer) => number> {
  const sums = await tx.gameSeat.groupBy({
    by: ["personId", "position"],
    where: { game: { tableId, id: { not: replacedId }, ...NOT_REWOUND } },
    _sum: { payment: true },
  });
  return (player) =>
    sums
      .filter((row) => ownerOf(row) === ownerOf(player))
      .reduce((total, { _sum }) => total + (_sum.payment ?? 0), 0);
}

function ownerOf({ personId, position }: ScoredPlayer): string | number {
  return personId ?? position;
}
