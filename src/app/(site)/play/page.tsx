import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SoloGames } from "@/app/(site)/solo-games";
import { pageMetadata } from "@/server/api/public-pages";
import { Page } from "@/ui/kit/page";
import { WaysToPlay } from "@/ui/play/tables/settings/ways-to-play";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Play on your own",
    description:
      "Play American Mah Jongg against bots with no help: two to four players, on any card.",
    path: "/play",
  });
}

export default function PlayPage(): ReactNode {
  return (
    <Page
      title="Play on your own"
      lead="A game against bots, with no help. You need no account."
      actions={<WaysToPlay current="/play" />}
    >
      <SoloGames mode="plain" />
    </Page>
  );
}
