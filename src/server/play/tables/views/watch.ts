import type { Actor } from "@/server/platform/actor";
import { found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { asMember } from "../access";
import { topicOf } from "../storage/change-table";
import { addWatcher, glanceAtTable, type Glance, type News } from "../storage/snapshots";
import { requireSignedIn, streamViews } from "./stream-views";
import { tableView, type TableView } from "./table-view";

/** Streams her view of a table. While it does, she counts as present there. */
export async function* watchTable(
  platform: Platform,
  actor: Actor,
  tableId: string,
  signal: AbortSignal,
): AsyncGenerator<TableView> {
  const watcher = { actor, tableId };
  let versionSeen = -1;

  /** A move's answer from the database can arrive after the stream has seen a later change. */
  function isNewer(glance: Glance | undefined): glance is Glance {
    return glance?.table !== undefined && glance.table.version > versionSeen;
  }

  async function look(news?: News): Promise<TableView> {
    const handed = news?.get(watcher);
    const glance = isNewer(handed) ? handed : await glanceAtTable(platform, watcher);
    requireSignedIn(glance.isSignedIn);
    const table = found(glance.table, "table");
    versionSeen = table.version;
    const member = await asMember(platform.db, actor, { tableId, isHost: glance.isHost });
    return tableView(platform, table, member);
  }

  const removeWatcher = addWatcher(platform, watcher);
  try {
    yield* streamViews(platform, { topic: topicOf(tableId), signal, look });
  } finally {
    removeWatcher();
  }
}
