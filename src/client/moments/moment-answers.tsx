"use client";

import type { ReactNode } from "react";
import { TallyChart } from "@/components/moment/tally-chart";
import { PositionPicture } from "@/components/replay/position-picture";
import { ButtonLink } from "@/components/ui/button";
import { LinkToCopy } from "@/components/ui/copying";
import { Page, Section } from "@/components/ui/page";
import { seatName } from "@/engine/game/rules";
import { occasionOf } from "@/engine/replay/decisions";
import { wordMove } from "@/engine/replay/tally";
import type { Outputs } from "@/server/api/root";
import { CoachsAnswer } from "../coach/coachs-answer";
import { useAdvice } from "../coach/use-coach";
import { KeepFresh } from "../keep-fresh";

type Moment = Outputs["moments"]["get"];
type MomentAnswersProps = { moment: Moment; answers: NonNullable<Moment["answers"]> };

export function MomentAnswers({ moment, answers }: MomentAnswersProps): ReactNode {
  const { cardText, view, link } = moment;
  const advice = useAdvice(cardText, view);
  const best = advice.data?.choices[0];

  return (
    <Page
      title={`What would you do as ${seatName(view.seat)}?`}
      lead={`${occasionOf(view)}.${answers.hers ? ` You chose: ${answers.hers}.` : ""}`}
      back={{ href: "/moment", label: "Moments" }}
    >
      <KeepFresh />
      <PositionPicture view={view} />
      <div className="grid gap-8 md:grid-cols-2">
        <Section title="The coach’s answer">
          <CoachsAnswer advice={advice} />
          <p>
            In the game itself, the choice was: <b>{answers.played}</b>.
          </p>
        </Section>
        <Section title="How everyone voted">
          {answers.tally.length === 0 && <p>Nobody has voted yet.</p>}
          <TallyChart
            tally={answers.tally}
            noun="vote"
            marks={{ You: answers.hers, Coach: best && wordMove(view, best.move).action }}
          />
        </Section>
      </div>
      <div className="grid items-end gap-8 md:grid-cols-2">
        <LinkToCopy link={link} />
        <ButtonLink href="/practice">Play a game with the coach</ButtonLink>
      </div>
    </Page>
  );
}
