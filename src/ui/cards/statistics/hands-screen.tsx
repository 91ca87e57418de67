"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { CardField, type NamedCard } from "@/ui/cards/library/card-field";
import { Page } from "@/ui/kit/page";
import { Tabs } from "@/ui/kit/tabs";
import { useCard } from "@/ui/mahjong/card/use-card";
import { BrowseHands } from "./browse-hands";
import { ReadExposures } from "./read-exposures";
import { WhichHandsWin } from "./which-hands-win";

const VIEWS = {
  browse: { path: "/hands", label: "Browse" },
  wins: { path: "/hands/wins", label: "Which hands win" },
  exposures: { path: "/hands/exposures", label: "From exposures" },
} as const;

export type HandsView = keyof typeof VIEWS;

type HandsScreenProps = {
  view: HandsView;
  chosen: NamedCard & Outputs["cards"]["get"];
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
