"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { CheckField, TextField } from "@/ui/kit/forms/field";
import { Section } from "@/ui/kit/page";
import { listed } from "@/ui/kit/text/wording";
import { ActionButton, ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/form-dialog";

type FoursomeStatus = NonNullable<Outputs["foursomes"]["own"]>;

export function OwnFoursome({ standing }: { standing: FoursomeStatus }): ReactNode {
  const api = useTRPCClient();
  const leave = (): Promise<void> => api.foursomes.leave.mutate();
  return (
    <Section
      title={standing.stage === "matched" ? "Your foursome" : "Keep playing, with a foursome"}
    >
      <div className="grid grid-cols-1 justify-items-start gap-4 paper-card p-5">
        {standing.stage === "invited" && (
          <>
            <p>We can match you with three other graduates who are free when you are.</p>
            <AskForFoursome times={standing.times} />
          </>
        )}
        {standing.stage === "waiting" && (
          <>
            <p>
              You are on the list for {listed(standing.own).toLowerCase()}. When there are four of
              you, the others’ names will show here.
            </p>
            <ActionButton variant="secondary" perform={leave}>
              Take me off the list
            </ActionButton>
          </>
        )}
        {standing.stage === "matched" && (
          <>
            <p>You are all free on {standing.time.toLowerCase()}. Get in touch and pick a day.</p>
            <ul className="grid max-w-full grid-cols-1 gap-2">
              {standing.others.map(({ name, contact }, index) => (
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

function AskForFoursome({ times }: Pick<FoursomeStatus, "times">): ReactNode {
  const api = useTRPCClient();
  return (
    <FormButton
      opener="Find me a foursome"
      title="Find me a foursome"
      submitLabel="Put me on the list"
      perform={(field) =>
        api.foursomes.ask.mutate({ times: times.filter(field), contact: field("contact") })
      }
    >
      <fieldset>
        <legend className="font-bold">When could you play?</legend>
        {times.map((time) => (
          <CheckField key={time} label={time} name={time} />
        ))}
      </fieldset>
      <TextField
        label="How can they reach you?"
        hint="A phone number or an e-mail address. Only the others in your foursome will see it."
        name="contact"
      />
    </FormButton>
  );
}
