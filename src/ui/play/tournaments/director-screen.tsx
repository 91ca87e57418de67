import { Printer, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { ButtonLink } from "@/ui/kit/button";
import { Page, Section, SecondaryLink } from "@/ui/kit/page";
import { Tabs } from "@/ui/kit/tabs";
import { AutoRefresh } from "@/ui/platform/auto-refresh";
import { DirectorActions, ReplaceLinkButton, RoundButton } from "./director-actions";
import { ScoreEntry } from "./score-entry";
import { StandingsTable } from "./standings-table";
import { progressOf, roundNumbers } from "./tournament-view";

export function DirectorScreen({
  view,
}: {
  view: Outputs["tournaments"]["directorView"];
}): ReactNode {
  const { id: tournamentId, standings, round, tables } = view;
  const home = `/score/tournaments/${tournamentId}`;
  const hrefOf = (number: number): string => `${home}?round=${number}`;
  const games = tables.flatMap((card) => card.games);
  const actions = (
    <>
      <ButtonLink variant="secondary" href={`${home}/sheets?round=${round}`}>
        <Printer /> Sheets and QR codes
      </ButtonLink>
      <ButtonLink variant="secondary" href={`${home}/standings`}>
        <Trophy /> Live standings
      </ButtonLink>
    </>
  );

  return (
    <Page
      title={standings.name}
      lead={`${progressOf(standings)}. Each table scans the code on its sheet to enter its own scores.`}
      back={{ href: "/score/tournaments", label: "Tournaments" }}
      actions={actions}
    >
      <AutoRefresh />
      <Tabs
        label="Rounds"
        path={hrefOf(round)}
        tabs={roundNumbers(standings.rounds).map((number) => ({
          href: hrefOf(number),
          label: `Round ${number}`,
        }))}
      />
      <Section
        title={`Round ${round}: ${games.filter(Boolean).length} of ${games.length} games in`}
        actions={<RoundButton view={view} />}
      >
        <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
          {tables.map((card) => (
            <section
              key={card.table}
              aria-label={`Table ${card.table}`}
              className="grid grid-cols-1 gap-3 paper-card p-4"
            >
              <h3 className="text-xl">Table {card.table}</h3>
              <ScoreEntry card={card} scorer={{ tournamentId }} />
              <div className="flex flex-wrap justify-between gap-x-3">
                <SecondaryLink href={card.link}>This table’s link</SecondaryLink>
                <ReplaceLinkButton tournamentId={tournamentId} table={card.table} />
              </div>
            </section>
          ))}
        </div>
      </Section>
      <Section title="Standings">
        <StandingsTable standings={standings} />
        <DirectorActions view={view} />
      </Section>
    </Page>
  );
}
