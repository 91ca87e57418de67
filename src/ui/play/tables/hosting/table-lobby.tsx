"use client";

import type { ReactNode } from "react";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { RaiseHand } from "@/ui/teaching/live-room/raise-hand";
import { wayBack } from "../back-link";
import { Scores } from "../scores";
import { SayButton } from "../table-tools";
import type { Table } from "../use-table";
import { describeGame } from "./game-plan";
import { Lobby } from "./lobby";
import { Seats } from "./seats";
import { TableSettings } from "./table-settings";

export function TableLobby({ table }: { table: Table }): ReactNode {
  const api = useTRPCClient();
  const isSeated = table.chairs.some(({ occupant }) => occupant?.isYou);
  return (
    <Lobby
      title={table.name}
      back={wayBack(table)}
      game={describeGame(table.rules, table.cardName)}
      isSeated={isSeated}
      isHost={table.isHost}
      aside={(table.isHost || table.invitation) && <TableSettings table={table} />}
    >
      <Seats table={table} />
      <div className="flex flex-wrap justify-center gap-3">
        {(isSeated || table.isHost) && (
          <ActionButton
            size="large"
            perform={() => api.tables.deal.mutate({ tableId: table.id })}
            disabled={!table.chairs.some(({ occupant }) => occupant)}
          >
            Start the game
          </ActionButton>
        )}
        <RaiseHand table={table} />
        <SayButton table={table} />
      </div>
      {table.game && <Scores lastGame={table.game.number} players={table.game.players} />}
    </Lobby>
  );
}
