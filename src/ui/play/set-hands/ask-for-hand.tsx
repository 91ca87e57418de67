"use client";

import { useQuery } from "@tanstack/react-query";
import { useMemo, useState, type ReactNode } from "react";
import { parseCard } from "@/engine/card/parse-card";
import { makeRequest, parseRequest, type HandRequest } from "@/engine/teaching/set-hands/request";
import { askForHandInput } from "@/server/play/set-hands/inputs";
import { CardField, type NamedCard } from "@/ui/cards/library/card-field";
import { BareForm } from "@/ui/kit/forms/bare-form";
import { TextArea } from "@/ui/kit/forms/field";
import { useTRPC, useTRPCClient } from "@/ui/platform/api";
import { RequestFields } from "./request-fields";
import { useMakeHand } from "./use-make-hand";

const SENTENCE = askForHandInput.pick({ wanted: true });

const USUAL: HandRequest = { seat: 1, away: 3, section: null, early: "exchange" };

/** The fields and the sentence say the same thing, and changing either changes the other. */
export function AskForHand({ cards }: { cards: readonly NamedCard[] }): ReactNode {
  const api = useTRPCClient();
  const [cardSlug, setCardSlug] = useState(cards[0]?.slug ?? "");
  const [request, setRequest] = useState(USUAL);
  const [typed, setTyped] = useState<string | null>(null);
  const { data } = useQuery(useTRPC().cards.get.queryOptions({ slug: cardSlug }));
  const parsed = useMemo(() => data && parseCard(data.text), [data]);
  const card = parsed?.ok ? parsed.value : null;

  const { run, busy } = useMakeHand(() =>
    typed === null
      ? api.setHands.choose.mutate({ cardSlug, wanted: request })
      : api.setHands.ask.mutate({ cardSlug, wanted: typed }),
  );

  function choose(chosen: HandRequest): void {
    setRequest(chosen);
    setTyped(null);
  }

  function type(sentence: string): void {
    setTyped(sentence);
    const read = card && parseRequest(card, sentence);
    if (read?.ok) setRequest(read.value);
  }

  return (
    <BareForm
      submitLabel="Build the hand"
      schema={SENTENCE}
      onSubmit={(_, refuse) => run(undefined, refuse)}
      busy={busy}
    >
      {(fields) => (
        <>
          <CardField
            cards={cards}
            hint="Choose the one that your class uses."
            value={cardSlug}
            onChange={(slug) => {
              setCardSlug(slug);
              setRequest({ ...request, section: null });
            }}
          />
          <RequestFields
            request={request}
            sections={card?.sections.map(({ name }) => name) ?? []}
            onChange={choose}
          />
          <TextArea
            label="Or say it in your own words"
            field={fields.wanted}
            rows={2}
            value={typed ?? makeRequest(request)}
            onChange={({ target }) => type(target.value)}
          />
        </>
      )}
    </BareForm>
  );
}
