import type { Outputs } from "@/server/api/root";
import type { Column } from "@/ui/kit/data-table";

export type ByVenue = ReportTotals["meetings"];
export type ReportTotals = Outputs["organizations"]["report"]["totals"];

export function figure<Row>(heading: string, cell: (row: Row) => number): Column<Row> {
  return { heading, cell, isNumber: true };
}

export const COUNT_COLUMNS = [
  figure<ReportTotals>("People", ({ people }) => people),
  figure<ReportTotals>("Meetings", ({ meetings }) => meetings.total),
  figure<ReportTotals>("Attendances", ({ attendances }) => attendances.total),
  figure<ReportTotals>("On-site", ({ attendances }) => attendances.onSite),
  figure<ReportTotals>("Off-site", ({ attendances }) => attendances.offSite),
  figure<ReportTotals>("Online", ({ attendances }) => attendances.online),
];
