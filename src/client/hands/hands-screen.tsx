"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { CardField, type NamedCard } from "@/components/cards/card-field";
import { BrowseHands } from "@/components/hands/browse-hands";
import { ReadExposures } from "@/components/hands/read-exposures";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { useCard } from "../use-card";
import { WhichHandsWin } from "./which-hands-win";

const VIEWS = {
  browse: { path: "/hands", label: "Browse" },
  wins: { path: "/hands/wins", label: "Which hands win" },
  exposures: { path: "/hands/exposures", label: "From exposures" },
} as const;

export type HandsView = keyof typeof VIEWS;

type HandsScreenProps = {
  view: HandsView;
  chosen: NamedCard & { text: string; version: number };
  cards: NamedCard[];
};

export function HandsScreen({ view, chosen, cards }: HandsScreenProps): ReactNode {
  const router = useRouter();
  const card = useCard(chosen.text);
  const hrefOf = (path: string, slug = chosen.slug): string => `${path}?card=${slug}`;

  return (
    <Page
      title="Hands"
      lead="Look through a card’s hands, see which ones win, and work out what an opponent is playing."
      actions={
        <CardField
          cards={[...cards, chosen]}
          defaultValue={chosen.slug}
          onChange={(slug) => router.push(hrefOf(VIEWS[view].path, slug))}
        />
      }
    >
      <Tabs
        label="Hands"
        path={hrefOf(VIEWS[view].path)}
        tabs={Object.values(VIEWS).map(({ path, label }) => ({ href: hrefOf(path), label }))}
      />
      {view === "browse" && <BrowseHands card={card} />}
      {view === "wins" && <WhichHandsWin card={card} slug={chosen.slug} version={chosen.version} />}
      {view === "exposures" && <ReadExposures card={card} />}
    </Page>
  );
}
