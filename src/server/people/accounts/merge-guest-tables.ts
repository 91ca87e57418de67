import { DEFAULT_BOT_LEVEL } from "@/engine/bots/choose-move";
import { lockRow, type Transaction } from "@/server/platform/database";

/** Long past, so that the scheduler looks at the table at once. */
const DUE_NOW = new Date(0);

/** Her tables, chairs, hands and moves become the account's, in mid-game too. */
export async function mergeTables(
  tx: Transaction,
  guestId: string,
  personId: string,
): Promise<void> {
  const guests = { personId: guestId };
  const tables = await tx.table.findMany({
    where: { closedAt: null, OR: [{ hostId: guestId }, { invitees: { some: guests } }] },
    select: { id: true },
    orderBy: { id: "asc" },
  });
  for (const { id } of tables) await lockRow(tx, "Table", id);
  await tx.table.updateMany({
    where: { id: { in: tables.map(({ id }) => id) } },
    data: { version: { increment: 1 }, dueAt: DUE_NOW },
  });

  // Nobody holds two places at one table. The account keeps its own, and a bot has the guest's.
  const accounts = { some: { personId } };
  const playedByBoth = { seats: accounts };
  await tx.gameSeat.updateMany({
    where: { ...guests, game: playedByBoth },
    data: { personId: null, botLevel: DEFAULT_BOT_LEVEL },
  });
  await tx.gameAction.updateMany({
    where: { ...guests, game: playedByBoth },
    data: { personId: null },
  });
  await tx.chair.deleteMany({
    where: { ...guests, table: { OR: [{ chairs: accounts }, { currentGame: playedByBoth }] } },
  });
  await tx.invitee.deleteMany({ where: { ...guests, table: { invitees: accounts } } });

  const hers = { where: guests, data: { personId } };
  await tx.table.updateMany({ where: { hostId: guestId }, data: { hostId: personId } });
  await tx.invitee.updateMany(hers);
  await tx.chair.updateMany(hers);
  await tx.gameSeat.updateMany(hers);
  await tx.gameAction.updateMany(hers);
}
