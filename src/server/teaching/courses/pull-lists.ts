import type { PullList } from "@/engine/teaching/set-hands/pull-list";
import type { Transaction } from "@/server/platform/database";
import { pullList } from "@/server/play/set-hands/set-hands";

export type TitledPullList = PullList & {
  id: string;
  title: string;
  note: string;
  cardName: string;
};

/** For set hands that are attached to a plan, which opens them to all of that class's staff. */
export async function pullListsOf(tx: Transaction, ids: string[]): Promise<TitledPullList[]> {
  const rows = await tx.setHand.findMany({
    where: { id: { in: ids } },
    include: { cardVersion: { select: { name: true } } },
  });
  const lists: TitledPullList[] = [];
  for (const row of ids.flatMap((wanted) => rows.filter(({ id }) => id === wanted))) {
    const { id, title, note, cardVersion } = row;
    lists.push({ id, title, note, cardName: cardVersion.name, ...(await pullList(tx, row)) });
  }
  return lists;
}
