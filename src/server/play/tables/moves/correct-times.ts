import type { Platform } from "@/server/platform/platform";
import { restartClock } from "../settings";
import { changeTable } from "../storage/change-table";

/** Bots, timers, presence and messages all count from a stored time, and would wait for it. */
export async function correctTableTimes(platform: Platform): Promise<void> {
  const { db, clock } = platform;
  const now = clock.now();
  for (const time of ["seenAt", "saidAt", "pointedAt"] as const) {
    await db.chair.updateMany({ where: { [time]: { gt: now } }, data: { [time]: now } });
  }
  const waiting = await db.table.findMany({
    where: { currentGame: { finishedAt: null, promptedAt: { gt: now } } },
    select: { id: true },
  });
  for (const { id } of waiting) await changeTable(platform, id, restartClock);
}
