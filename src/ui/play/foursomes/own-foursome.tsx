"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Section } from "@/ui/kit/page";
import { listed } from "@/ui/kit/text/wording";
import { ActionButton, ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { LazyDialogButton } from "@/ui/platform/lazy-dialog-button";

type FoursomeStatus = NonNullable<Outputs["foursomes"]["own"]>;

export function OwnFoursome({ foursome }: { foursome: FoursomeStatus }): ReactNode {
  const api = useTRPCClient();
  const leave = (): Promise<void> => api.foursomes.leave.mutate();
  return (
    <Section
      title={foursome.stage === "matched" ? "Your foursome" : "Keep playing, with a foursome"}
    >
      <div className="grid grid-cols-1 justify-items-start gap-4 paper-card p-5">
        {foursome.stage === "invited" && (
          <>
            <p>We can match you with three other graduates who are free when you are.</p>
            <LazyDialogButton
              load={() => import("./foursome-dialog")}
              dialog={({ FoursomeDialog }, close) => (
                <FoursomeDialog times={foursome.times} onClose={close} />
              )}
            >
              Find me a foursome
            </LazyDialogButton>
          </>
        )}
        {foursome.stage === "waiting" && (
          <>
            <p>
              You are on the list for {listed(foursome.own).toLowerCase()}. When there are four of
              you, the others’ names will show here.
            </p>
            <ActionButton variant="secondary" perform={leave}>
              Take me off the list
            </ActionButton>
          </>
        )}
        {foursome.stage === "matched" && (
          <>
            <p>You are all free on {foursome.time.toLowerCase()}. Get in touch and pick a day.</p>
            <ul className="grid max-w-full grid-cols-1 gap-2">
              {foursome.others.map(({ name, contact }, index) => (
                <li key={index}>
                  <b>{name}</b>: {contact}
                </li>
              ))}
            </ul>
            <ConfirmedActionButton
              question="Leave your foursome?"
              consequence="Your name will come off the others’ pages, and your seat will go to the next graduate who is waiting."
              confirmLabel="Leave"
              perform={leave}
            >
              Leave this foursome
            </ConfirmedActionButton>
          </>
        )}
      </div>
    </Section>
  );
}
