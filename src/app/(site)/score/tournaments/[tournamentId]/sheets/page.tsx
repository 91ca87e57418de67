import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api, orRefusalPage } from "@/server/api/pages";
import { Page } from "@/ui/kit/page";
import { PrintButton } from "@/ui/kit/print-button";
import { PrintedSheets } from "@/ui/play/tournaments/printed-sheets";
import { roundOf, type RoundPageProps } from "../round-page";

export const metadata: Metadata = { title: "Tournament sheets" };

export default async function SheetsPage(props: RoundPageProps): Promise<ReactNode> {
  const sheets = await orRefusalPage(api.tournaments.sheets(await roundOf(props)));
  return (
    <Page
      title={`Sheets for round ${sheets.round}`}
      lead="One to pin up, and one for each table. A table’s code is the same in every round."
      back={{ href: `/score/tournaments/${sheets.id}`, label: sheets.standings.name }}
      actions={<PrintButton />}
    >
      <PrintedSheets {...sheets} />
    </Page>
  );
}
