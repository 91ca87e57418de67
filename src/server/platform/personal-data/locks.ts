import { lockRow, type Transaction } from "../database";
import type { Platform } from "../platform";
import type { Locks } from "./types";

/** The order in which changes to classes, organizations and tables take these locks. */
const LOCK_ORDER = ["Class", "Organization", "Table", "Person"] as const;

/** Holds the person, and the rows that other people share with them. */
export async function lockPersonalData(
  { personalData }: Platform,
  tx: Transaction,
  personId: string,
): Promise<void> {
  const wanted: Locks[] = [{ Person: [personId] }];
  for (const { locks } of personalData) if (locks) wanted.push(await locks(tx, personId));
  for (const model of LOCK_ORDER) {
    const ids = new Set(wanted.flatMap((locks) => locks[model] ?? []));
    for (const id of [...ids].sort()) await lockRow(tx, model, id);
  }
}
