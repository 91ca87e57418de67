import { SECOND } from "@/server/platform/clock";
import type { StoredTable } from "./stored-table";

export const SCHEDULE_TOPIC = "table-schedule";

/** The scheduler looks this often and this far ahead, so only a nearer deadline has to wake it. */
export const SCHEDULE_HORIZON = SECOND;

export function topicOf(tableId: string): string {
  return `table:${tableId}`;
}

/** Woken by a change at any of a class's tables. */
export function roomTopicOf(classId: string): string {
  return `room:${classId}`;
}

export function topicsOf(table: StoredTable): string[] {
  return table.class ? [topicOf(table.id), roomTopicOf(table.class.id)] : [topicOf(table.id)];
}
