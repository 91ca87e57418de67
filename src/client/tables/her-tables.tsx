"use client";

import type { ReactNode } from "react";
import { TableRow } from "@/components/lobby/table-row";
import { ButtonLink } from "@/components/ui/button";
import { Rows } from "@/components/ui/rows";
import { Empty } from "@/components/ui/states";
import type { Outputs } from "@/server/api/root";
import { CloseTable } from "./close-table";

export function HerTables({ tables }: { tables: Outputs["tables"]["mine"] }): ReactNode {
  const shared = tables.filter(({ kind }) => kind !== "solo");
  if (shared.length === 0) {
    return (
      <Empty title="No table yet">
        Tables that you host or join are listed here. One that nobody uses for more than a week
        closes by itself.
      </Empty>
    );
  }
  return (
    <Rows>
      {shared.map(({ id, name, className, inPlay, isHers, ...facts }) => (
        <TableRow key={id} title={className ? `${className}: ${name}` : name} {...facts}>
          <ButtonLink href={`/tables/${id}`}>
            {inPlay ? "Go to the game" : "Go to the table"}
          </ButtonLink>
          {isHers && <CloseTable tableId={id} kind="hosted" />}
        </TableRow>
      ))}
    </Rows>
  );
}
