"use client";

import { useMutation } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Move } from "@/engine/game/move";
import { seatName } from "@/engine/game/rules";
import { legalMoves } from "@/engine/view/legal-moves";
import type { Outputs } from "@/server/api/root";
import { ButtonLink } from "@/ui/kit/button";
import { useCard } from "@/ui/mahjong/card/use-card";
import { GameTable } from "@/ui/mahjong/table/game-table";
import { useEnsurePerson } from "@/ui/people/accounts/session";
import { useTRPCClient } from "@/ui/platform/api";
import { problemOf } from "@/ui/platform/problems";
import { useWarmEngine } from "@/ui/play/coach/use-coach";
import { windPlayers } from "./wind-players";

/** The position on the table. The viewer's move counts as a vote. */
export function MomentScreen({ moment }: { moment: Outputs["moments"]["get"] }): ReactNode {
  const { id: momentId, view } = moment;
  const api = useTRPCClient();
  const router = useRouter();
  const ensurePerson = useEnsurePerson();
  const card = useCard(moment.cardText);
  useWarmEngine(moment.cardText);

  const vote = useMutation({
    async mutationFn(move: Move) {
      await ensurePerson();
      await api.moments.vote.mutate({ momentId, move });
    },
    onSuccess: () => router.replace(`/moment/${momentId}/answers`),
  });

  const players = windPlayers(view);
  const header = (
    <div className="flex items-center gap-2">
      <ButtonLink
        href="/moment"
        variant="secondaryOnFelt"
        size="compact"
        aria-label="About moments"
      >
        <ArrowLeft />
      </ButtonLink>
      <h1 className="text-lg">What would you do as {seatName(view.seat)}?</h1>
    </div>
  );

  return (
    <GameTable
      card={card}
      view={view}
      players={players}
      header={header}
      viewerSeat={null}
      legal={legalMoves(card, view)}
      pendingMove={vote.isError ? null : (vote.variables ?? null)}
      refusal={problemOf(vote.error)}
      onMove={vote.mutate}
    />
  );
}
