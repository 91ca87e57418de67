import { z } from "zod";
import { after, DAY, HOUR } from "@/server/platform/clock";
import { defineJob } from "@/server/platform/jobs/jobs";
import type { Platform } from "@/server/platform/platform";
import { changeTable } from "../storage/change-table";
import type { StoredTable } from "../storage/stored-table";

/** Long enough for a weekly game to keep its table. */
export const IDLE_TABLE_CLOSES_AFTER = 8 * DAY;

/** A class's table lasts as long as its class, and a game against bots until it is put away. */
export const closeIdleTablesJob = defineJob({
  name: "close-idle-tables",
  data: z.object({}),
  cron: "10 * * * *",
  async run(platform) {
    const idleSince = after(platform.clock.now(), -IDLE_TABLE_CLOSES_AFTER);
    const candidates = await platform.db.table.findMany({
      where: { kind: "hosted", closedAt: null, activeAt: { lte: idleSince } },
      select: { id: true },
    });
    for (const { id } of candidates) {
      await changeTable(platform, id, async ({ table, now }) => {
        if (isIdle(table, now) && !isAttended(table, now)) table.closedAt ??= now;
      });
    }
  },
});

/** Opens again the tables that looked idle only because the clock was ahead. */
export async function reopenTables(platform: Platform): Promise<void> {
  const { db, clock } = platform;
  const candidates = await db.table.findMany({
    where: { kind: "hosted", closedAt: { gt: clock.now() } },
    select: { id: true },
  });
  for (const { id } of candidates) {
    await changeTable(platform, id, async ({ table, now }) => {
      // Closing by hand counts as activity, so a table that its host closed was not idle then.
      const closedItself = table.closedAt && isIdle(table, table.closedAt);
      if (closedItself && !isIdle(table, now)) table.closedAt = null;
    });
  }
}

function isIdle({ activeAt }: StoredTable, time: Date): boolean {
  return after(activeAt, IDLE_TABLE_CLOSES_AFTER) <= time;
}

function isAttended({ chairs }: StoredTable, now: Date): boolean {
  return chairs.some(({ seenAt }) => after(seenAt, HOUR) > now);
}
