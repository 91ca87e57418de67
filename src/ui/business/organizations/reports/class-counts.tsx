"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { DataTable, type Column } from "@/ui/kit/data-table";
import { InBrowser } from "@/ui/kit/in-browser";
import { COUNT_COLUMNS } from "./count-columns";

type ClassRow = Outputs["organizations"]["report"]["classes"][number];

const MOST_DRAWN_ON_SERVER = 50;

const CLASS_COLUMNS: Column<ClassRow>[] = [
  { heading: "Class", cell: ({ name }) => name },
  ...COUNT_COLUMNS,
];

/** Never paged, since a funder's printed copy must have every class. */
export function ClassCounts({ classes }: { classes: ClassRow[] }): ReactNode {
  return (
    <InBrowser when={classes.length > MOST_DRAWN_ON_SERVER}>
      <DataTable label="Each class" columns={CLASS_COLUMNS} rows={classes} keyOf={({ id }) => id} />
    </InBrowser>
  );
}
