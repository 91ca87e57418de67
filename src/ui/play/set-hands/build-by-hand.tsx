"use client";

import { useState, type ReactNode } from "react";
import { EAST } from "@/engine/game/rules";
import { SEATS, type Arrangement } from "@/engine/teaching/set-hands/arrange";
import type { Outputs } from "@/server/api/root";
import { arrangeHandInput } from "@/server/play/set-hands/inputs";
import { CardField, type NamedCard } from "@/ui/cards/library/card-field";
import { BareForm } from "@/ui/kit/forms/bare-form";
import { Choices } from "@/ui/kit/forms/choices";
import { TextField } from "@/ui/kit/forms/field";
import { useTRPCClient } from "@/ui/platform/api";
import { ArrangementEditor } from "./arrangement-editor";
import { SeatField } from "./request-fields";
import { useMakeHand } from "./use-make-hand";

const TITLE = arrangeHandInput.pick({ title: true });

const EMPTY: Arrangement = { racks: SEATS.map(() => []), firstDraws: [], withCharleston: false };

const STARTS = [
  { value: "play", label: "After the Charleston", detail: "East discards first." },
  { value: "charleston", label: "With the Charleston", detail: "The tiles will change hands." },
] as const;

type BuildByHandProps = { cards?: readonly NamedCard[]; saved?: Outputs["setHands"]["get"] };

/** A new hand on one of `cards`, or a change to a `saved` one. */
export function BuildByHand({ cards = [], saved }: BuildByHandProps): ReactNode {
  const api = useTRPCClient();
  const [cardSlug, setCardSlug] = useState(cards[0]?.slug ?? "");
  const [seat, setSeat] = useState(saved?.seat ?? EAST);
  const [arrangement, setArrangement] = useState(saved?.arrangement ?? EMPTY);

  const { run, busy } = useMakeHand(async ({ title }: { title: string }) => {
    if (!saved) return api.setHands.arrange.mutate({ title, seat, arrangement, cardSlug });
    await api.setHands.rearrange.mutate({ title, seat, arrangement, setHandId: saved.id });
    return saved;
  });

  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[3fr_2fr]">
      <ArrangementEditor arrangement={arrangement} onChange={setArrangement} />
      <div className="paper-card p-5">
        <BareForm submitLabel="Save the hand" schema={TITLE} onSubmit={run} busy={busy}>
          {(fields) => (
            <>
              <TextField label="Title" field={fields.title} defaultValue={saved?.title} />
              {!saved && (
                <CardField
                  cards={cards}
                  hint="Choose the one that your class uses."
                  value={cardSlug}
                  onChange={setCardSlug}
                />
              )}
              <SeatField
                label="The seat to watch"
                hint="It always gets a student, never a bot."
                seat={seat}
                onChange={setSeat}
              />
              <Choices
                legend="Play begins"
                choices={STARTS}
                defaultValue={arrangement.withCharleston ? "charleston" : "play"}
                onChange={(start) =>
                  setArrangement({ ...arrangement, withCharleston: start === "charleston" })
                }
              />
            </>
          )}
        </BareForm>
      </div>
    </div>
  );
}
