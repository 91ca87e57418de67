"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { ButtonLink } from "@/ui/kit/button";
import { Section } from "@/ui/kit/page";
import { Rows } from "@/ui/kit/rows";
import { Empty } from "@/ui/kit/states";
import { CloseTable } from "@/ui/play/tables/hosting/close-table";
import { TableRow } from "@/ui/play/tables/table-row";
import { SignUpReminder } from "./sign-up-reminder";

type UnfinishedGamesProps = { tables: Outputs["tables"]["mine"]; isGuest: boolean };

export function UnfinishedGames({ tables, isGuest }: UnfinishedGamesProps): ReactNode {
  const games = tables.filter(({ kind }) => kind === "solo");
  return (
    <Section title="Your unfinished games">
      {games.length === 0 ? (
        <Empty title="No game is waiting">
          Stop whenever you like. Every move is saved, and your game will be here when you come
          back.
        </Empty>
      ) : (
        <Rows>
          {games.map(({ id, name, rules, cardName, activeAt }) => (
            <TableRow
              key={id}
              title={name}
              seated={null}
              rules={rules}
              cardName={cardName}
              activeAt={activeAt}
            >
              <ButtonLink href={`/tables/${id}`}>Continue</ButtonLink>
              <CloseTable tableId={id} kind="solo" />
            </TableRow>
          ))}
        </Rows>
      )}
      {isGuest && <SignUpReminder />}
    </Section>
  );
}
