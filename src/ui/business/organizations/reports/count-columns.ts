import type { Outputs } from "@/server/api/root";
import type { Column } from "@/ui/kit/data-table";

export type ByVenue = Counts["meetings"];
export type Counts = Outputs["organizations"]["report"]["totals"];

export function figure<Row>(heading: string, cell: (row: Row) => number): Column<Row> {
  return { heading, cell, isNumber: true };
}

export const COUNT_COLUMNS = [
  figure<Counts>("People", ({ people }) => people),
  figure<Counts>("Meetings", ({ meetings }) => meetings.total),
  figure<Counts>("Attendances", ({ attendances }) => attendances.total),
  figure<Counts>("On-site", ({ attendances }) => attendances.onSite),
  figure<Counts>("Off-site", ({ attendances }) => attendances.offSite),
  figure<Counts>("Online", ({ attendances }) => attendances.online),
];
