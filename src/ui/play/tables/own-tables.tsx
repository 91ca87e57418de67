"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { ButtonLink } from "@/ui/kit/button";
import { Rows } from "@/ui/kit/rows";
import { Empty } from "@/ui/kit/states";
import { CloseTable } from "./hosting/close-table";
import { TableRow } from "./table-row";

export function OwnTables({ tables }: { tables: Outputs["tables"]["mine"] }): ReactNode {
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
      {shared.map(({ id, name, className, inPlay, isOwn, ...facts }) => (
        <TableRow key={id} title={className ? `${className}: ${name}` : name} {...facts}>
          <ButtonLink href={`/tables/${id}`}>
            {inPlay ? "Go to the game" : "Go to the table"}
          </ButtonLink>
          {isOwn && <CloseTable tableId={id} kind="hosted" />}
        </TableRow>
      ))}
    </Rows>
  );
}
