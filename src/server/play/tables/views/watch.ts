import type { Actor } from "@/server/platform/actor";
import { found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { asMember } from "../access";
import { topicOf } from "../storage/topics";
import {
  addWatcher,
  readSnapshot,
  type TableSnapshot,
  type PreloadedSnapshots,
} from "../storage/snapshots";
import { requireSignedIn, streamViews } from "./stream-views";
import { tableView, type TableView } from "./table-view";

/** Streams the caller's view of a table, and marks the caller as present there meanwhile. */
export async function* watchTable(
  platform: Platform,
  actor: Actor,
  tableId: string,
  signal: AbortSignal,
): AsyncGenerator<TableView> {
  const watcher = { actor, tableId };
  let versionSeen = -1;

  /** A move's answer from the database can arrive after the stream has seen a later change. */
  function isNewer(snapshot: TableSnapshot | undefined): snapshot is TableSnapshot {
    return snapshot?.table !== undefined && snapshot.table.version > versionSeen;
  }

  async function readView(preloaded?: PreloadedSnapshots): Promise<TableView> {
    const handed = preloaded?.get(watcher);
    const snapshot = isNewer(handed) ? handed : await readSnapshot(platform, watcher);
    requireSignedIn(snapshot.isSignedIn);
    const table = found(snapshot.table, "table");
    versionSeen = table.version;
    return tableView(platform, table, asMember(actor, snapshot.role));
  }

  const removeWatcher = addWatcher(platform, watcher);
  try {
    yield* streamViews(platform, { topic: topicOf(tableId), signal, readView });
  } finally {
    removeWatcher();
  }
}
