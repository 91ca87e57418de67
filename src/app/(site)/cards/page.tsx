import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api } from "@/server/api/pages";
import { pageMetadata } from "@/server/api/public-pages";
import { CardsScreen } from "@/ui/cards/library/cards-screen";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Cards",
    description:
      "Free American Mah Jongg practice cards, a new card each month, and an editor for the card that you own.",
    path: "/cards",
  });
}

export default async function CardsPage(): Promise<ReactNode> {
  return <CardsScreen {...await api.cards.catalog()} />;
}
