"use client";

import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/ui/kit/button";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { backLink } from "./back-link";
import type { Game } from "./use-moves";
import type { Table } from "./use-table";

type FinishedGameProps = { table: Table; game: Game; onMoveOn: () => void };

export function FinishedGame({ table, game, onMoveOn }: FinishedGameProps): ReactNode {
  const api = useTRPCClient();
  const isLatest = table.game?.id === game.id;
  const isSeated = table.chairs.some(({ occupant }) => occupant?.isYou);
  const isRoomDeal = game.isShared && table.kind === "class";
  const playAgain = (): Promise<void> =>
    api.tables.deal.mutate({ tableId: table.id }).then(onMoveOn);

  return (
    <div className="flex flex-wrap justify-center gap-2 [--spacing:0.2em] *:grow">
      {!isLatest && <Button onClick={onMoveOn}>Go to the next game</Button>}
      {isLatest && isSeated && !isRoomDeal && (
        <ActionButton perform={playAgain}>Play again</ActionButton>
      )}
      {linksAfter(table, game).map(({ href, label }) => (
        <ButtonLink key={href} href={href} variant="secondary">
          {label}
        </ButtonLink>
      ))}
      {isLatest && table.kind !== "solo" && (
        <Button variant="secondary" onClick={onMoveOn}>
          Back to the seats
        </Button>
      )}
    </div>
  );
}

/** Everywhere that a finished game leads. */
function linksAfter(table: Table, game: Game): { href: string; label: string }[] {
  const links = [];
  if (game.isShared && table.kind === "solo")
    links.push({ href: `/boards/after/${game.id}`, label: "See how others did" });
  if ("seat" in game.view) links.push({ href: `/replays/${game.id}`, label: "Review this game" });
  if (table.isGuest) links.push({ href: "/sign-up?as=learner", label: "Keep my games" });
  if (table.kind === "solo") links.push({ href: backLink(table).href, label: "Done for now" });
  return links;
}
