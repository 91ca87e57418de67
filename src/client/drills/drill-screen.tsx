"use client";

import { useState, type ReactNode } from "react";
import { useTRPCClient } from "@/client/api";
import { DrillOptions } from "@/components/drills/drill-options";
import { Button, ButtonLink } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { ProblemNotice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { DRILLS, LEVEL_NAMES, type Level } from "@/engine/drills/catalog";
import type { Outputs } from "@/server/api/root";
import { useVisitorAction } from "../session";
import { RoundPlayer } from "./round-player";

type Setup = Outputs["drills"]["setup"];

/** Holds its own round, because the server is a question ahead while she reads a verdict. */
export function DrillScreen({ setup }: { setup: Setup }): ReactNode {
  const { drill, cards, suggested } = setup;
  const { title, summary } = DRILLS[drill];
  const api = useTRPCClient();
  const [round, setRound] = useState(setup.open);
  const { run, busy, problem } = useVisitorAction(async (choices: Setup["suggested"]) => {
    setRound(await api.drills.start.mutate({ drill, ...choices }));
  });

  if (!round) {
    return (
      <Page
        title={title}
        lead={`${summary} Ten questions, and no clock.`}
        back={{ href: "/drills", label: "All drills" }}
      >
        <div className="paper-card p-5 sm:p-7">
          <Form
            submitLabel="Begin"
            onSubmit={(field) =>
              run({ level: Number(field("level")) as Level, cardVersionId: field("card") })
            }
            {...{ busy, problem }}
          >
            <DrillOptions {...{ drill, cards, suggested }} />
          </Form>
        </div>
      </Page>
    );
  }

  const exit = (
    <Button variant="quiet" onClick={() => setRound(null)}>
      Change the level or the card
    </Button>
  );
  return (
    <RoundPlayer key={round.id} title={title} round={round} onNext={setRound} exit={exit}>
      <Button variant="primaryOnFelt" size="large" busy={busy} onClick={() => run(suggested)}>
        {suggested.level === round.level
          ? "Another round"
          : `Try the ${LEVEL_NAMES[suggested.level]} level`}
      </Button>
      <Button variant="secondaryOnFelt" size="large" onClick={() => setRound(null)}>
        Choose a level
      </Button>
      <ButtonLink href="/drills" variant="secondaryOnFelt" size="large">
        All drills
      </ButtonLink>
      <ProblemNotice problem={problem} />
    </RoundPlayer>
  );
}
