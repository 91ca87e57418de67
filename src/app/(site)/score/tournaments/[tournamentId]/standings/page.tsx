import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api, orRefusalPage } from "@/server/api/pages";
import { Page, Section } from "@/ui/kit/page";
import { PrintButton } from "@/ui/kit/print-button";
import { AutoRefresh } from "@/ui/platform/auto-refresh";
import { SeatingTable, StandingsTable } from "@/ui/play/tournaments/standings-table";
import { progressOf } from "@/ui/play/tournaments/tournament-view";
import type { RoundPageProps } from "../round-page";

export const metadata: Metadata = { title: "Standings" };

export default async function StandingsPage({ params }: RoundPageProps): Promise<ReactNode> {
  const standings = await orRefusalPage(api.tournaments.standings(await params));
  const isOver = standings.openRound === null;
  return (
    <Page
      title={standings.name}
      lead={`${progressOf(standings)}. This page keeps itself up to date, and anyone with its address can see it.`}
      actions={<PrintButton />}
    >
      <AutoRefresh />
      <p className="hidden font-display text-3xl print:block">{standings.name}</p>
      <Section title={isOver ? "Final standings" : "Standings so far"}>
        <StandingsTable standings={standings} />
      </Section>
      {!isOver && (
        <Section title="Where you sit">
          <SeatingTable standings={standings} />
        </Section>
      )}
    </Page>
  );
}
