"use client";

import { Hand } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import { useTRPCClient } from "@/ui/platform/api";
import { TableBanner } from "@/ui/play/tables/table-banner";
import type { Table } from "@/ui/play/tables/use-table";
import { useCommand } from "./use-room";

export function RaiseHand({
  table: { id: tableId, room, isHost, chairs },
}: {
  table: Table;
}): ReactNode {
  const api = useTRPCClient();
  const { send, busy, problem } = useCommand();
  if (!room || isHost || !chairs.some(({ occupant }) => occupant?.isYou)) return null;

  const { handRaised } = room;
  return (
    <>
      <Button
        variant={handRaised ? "primaryOnFelt" : "secondaryOnFelt"}
        size="compact"
        disabled={busy}
        onClick={() => send(api.room.raiseHand.mutate({ tableId, raised: !handRaised }))}
      >
        <Hand />{" "}
        <span className="max-sm:sr-only [@media(height<28rem)]:sr-only">
          {handRaised ? "Lower hand" : "Raise hand"}
        </span>
      </Button>
      {problem && <TableBanner>{problem}</TableBanner>}
    </>
  );
}
