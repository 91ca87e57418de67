"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Card } from "@/engine/card/card";
import { Button } from "@/ui/kit/button";
import { ProblemNotice } from "@/ui/kit/notice";
import { Section } from "@/ui/kit/page";
import { ProgressBar } from "@/ui/kit/progress-bar";
import { Empty, Loading } from "@/ui/kit/states";
import { useTRPC } from "@/ui/platform/api";
import { problemOf } from "@/ui/platform/problems";
import { FindingsView } from "./findings-view";

const EVERY_MS = 1500;

export function WhichHandsWin({
  card,
  ...ref
}: {
  card: Card;
  slug: string;
  version: number;
}): ReactNode {
  const trpc = useTRPC();
  const { data, error, refetch } = useQuery(
    trpc.cardStatistics.get.queryOptions(ref, {
      refetchInterval: ({ state }) => state.data?.state === "running" && EVERY_MS,
    }),
  );
  const start = useMutation(
    trpc.cardStatistics.start.mutationOptions({ onSuccess: () => refetch() }),
  );
  const problem = problemOf(error ?? start.error);
  if (!data) return problem ? <ProblemNotice problem={problem} /> : <Loading />;

  const { state, findings } = data;
  const [games, goal] = [data.games, data.goal].map((count) => count.toLocaleString("en-US"));
  const startButton = (
    <Button
      busy={start.isPending}
      className="justify-self-center"
      onClick={() => start.mutate(ref)}
    >
      {state === "stalled" ? "Have the bots carry on" : `Play ${goal} games`}
    </Button>
  );

  return (
    <Section title="Which hands win">
      <ProblemNotice problem={problem} />
      {state === "notStarted" ? (
        <Empty title="The bots haven’t played this card yet">
          <p>
            They need a few minutes. The first results come in seconds, and you can leave and come
            back.
          </p>
          {startButton}
        </Empty>
      ) : (
        <p className="max-w-prose">
          <b>
            {state === "done"
              ? `Bots played ${games} games.`
              : `Bots have played ${games} of ${goal} games.`}
          </b>{" "}
          All four seats were our club-level bots. People choose their hands differently, so take
          this as a guide to the card, and not as a forecast for your table.
        </p>
      )}
      {(state === "running" || state === "stalled") && (
        <ProgressBar label="Games played" done={data.games} total={data.goal} />
      )}
      {state === "stalled" && startButton}
      {findings && <FindingsView card={card} findings={findings} />}
    </Section>
  );
}
