"use client";

import { useQuery } from "@tanstack/react-query";
import { Flame } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import { ProblemNotice } from "@/ui/kit/notice";
import { Page, Section } from "@/ui/kit/page";
import { Loading } from "@/ui/kit/states";
import { dateInWords } from "@/ui/kit/text/wording";
import { useHydrated } from "@/ui/kit/use-hydrated";
import { useTRPC } from "@/ui/platform/api";
import { problemOf } from "@/ui/platform/problems";
import { ArchiveCalendar } from "./archive-calendar";
import { localDate } from "./calendar-dates";
import { DailyDeal } from "./daily-deal";
import { DailyPuzzle } from "./daily-puzzle";

/** With no date it shows today's puzzle. Only the browser knows which day that is. */
export function DailyScreen({ date }: { date?: string }): ReactNode {
  // Kept in state, so that midnight does not change a puzzle in progress.
  const [today] = useState(() => localDate(new Date()));
  return useHydrated() ? <DailyOn date={date ?? today} today={today} /> : <Loading />;
}

function DailyOn({ date, today }: { date: string; today: string }): ReactNode {
  const trpc = useTRPC();
  const { data: daily, error, refetch } = useQuery(trpc.daily.get.queryOptions({ date }));
  const { data: archive } = useQuery(trpc.daily.archive.queryOptions());
  const back = date === today ? undefined : { href: "/daily", label: "Today’s puzzle" };

  if (!daily) {
    return error ? (
      <Page title="The daily" back={back}>
        <ProblemNotice problem={problemOf(error)} />
        <Button variant="secondary" className="justify-self-start" onClick={() => void refetch()}>
          Try again
        </Button>
      </Page>
    ) : (
      <Loading />
    );
  }
  const streak = daily.streak > 0 && (
    <p className="inline-flex items-center gap-2 rounded-full bg-brass-wash px-4 py-2 text-lg font-bold ring-1 ring-brass">
      <Flame className="text-accent" /> {daily.streak}-day streak
    </p>
  );
  return (
    <Page
      title="The daily"
      lead={dateInWords(date, { dateStyle: "full" })}
      back={back}
      actions={streak}
    >
      <DailyPuzzle key={date} daily={daily} />
      <div className="grid grid-cols-1 gap-8 lg:grid-cols-2">
        <DailyDeal boardId={daily.boardId} />
        {archive && (
          <Section title="Earlier days">
            <ArchiveCalendar shown={date} today={today} {...archive} />
          </Section>
        )}
      </div>
    </Page>
  );
}
