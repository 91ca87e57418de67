import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { isTRPCClientError } from "@trpc/client";
import { useEffect, type ReactNode } from "react";
import * as z from "zod";
import type { Card } from "@/engine/card/card";
import { CardField } from "@/ui/cards/library/card-field";
import { ProblemNotice } from "@/ui/kit/notice";
import { useCard } from "@/ui/mahjong/card/use-card";
import { useTRPC, useTRPCClient } from "@/ui/platform/api";
import { KEPT_CARD_KEY } from "@/ui/platform/offline/kept-card-key";
import { problemOf } from "@/ui/platform/problems";
import { useKept } from "./use-kept";

const cardSchema = z.object({ slug: z.string(), name: z.string(), text: z.string() });

export type CardText = z.output<typeof cardSchema>;

/** The card last chosen, kept on the device, and the control for choosing another. */
export function useChosenCard(usual: CardText): { card: Card; chooser: ReactNode } {
  const trpc = useTRPC();
  const api = useTRPCClient();
  const { value: kept, keep, forget } = useKept(KEPT_CARD_KEY, cardSchema);
  const chosen = kept ?? usual;
  const { data: listed = [] } = useQuery(
    trpc.cards.list.queryOptions({ alone: true }, { retry: false }),
  );

  async function fetchCard(slug: string): Promise<CardText> {
    return slug === usual.slug
      ? usual
      : cardSchema.parse({ slug, ...(await api.cards.get.query({ slug })) });
  }
  const choose = useMutation({ mutationFn: fetchCard, onSuccess: (card) => keep(card) });

  // With a signal, the kept copy follows edits to the card, and is dropped when access to it ends.
  const { data: fresh, error } = useQuery({
    queryKey: ["kept-card", kept?.slug],
    queryFn: kept ? () => fetchCard(kept.slug) : skipToken,
    retry: false,
    gcTime: 0,
  });
  useEffect(() => {
    if (isTRPCClientError(error) && error.data?.code === "NOT_FOUND") forget();
    else if (fresh) keep(fresh);
  }, [fresh, error, keep, forget]);

  const chooser = (
    <div className="grid max-w-xl gap-3">
      <CardField cards={[usual, chosen, ...listed]} value={chosen.slug} onChange={choose.mutate} />
      <ProblemNotice problem={problemOf(choose.error)} />
    </div>
  );
  return { card: useCard(chosen.text), chooser };
}
