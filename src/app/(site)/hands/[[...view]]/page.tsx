import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { api, orRefusalPage } from "@/server/api/pages";
import { pageMetadata } from "@/server/api/public-pages";
import { DeferLargeCard } from "@/ui/cards/library/defer-large-card";
import { HandsScreen, type HandsView } from "@/ui/cards/statistics/hands-screen";

type Props = { params: Promise<{ view?: string[] }>; searchParams: Promise<{ card?: string }> };

const VIEWS = new Map<string, HandsView>([
  ["", "browse"],
  ["wins", "wins"],
  ["exposures", "exposures"],
]);

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Hands",
    description:
      "Browse an American Mah Jongg card’s hands, see which win most often, and read a player’s exposures.",
    path: "/hands",
  });
}

export default async function HandsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const view = VIEWS.get((await params).view?.join("/") ?? "") ?? notFound();
  const { card: slug = "house" } = await searchParams;
  const chosen = await orRefusalPage(api.cards.get({ slug }));
  return (
    <DeferLargeCard text={chosen.text}>
      <HandsScreen
        key={slug}
        view={view}
        chosen={{ slug, ...chosen }}
        cards={await api.cards.list({ alone: true })}
      />
    </DeferLargeCard>
  );
}
