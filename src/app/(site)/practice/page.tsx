import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SoloGames } from "@/app/(site)/solo-games";
import { pageMetadata } from "@/server/api/public-pages";
import { Page } from "@/ui/kit/page";
import { WaysToPlay } from "@/ui/play/tables/settings/ways-to-play";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Practice with the coach",
    description:
      "Play American Mah Jongg with a coach that suggests a move and says why. You need no account.",
    path: "/practice",
  });
}

export default function PracticePage(): ReactNode {
  return (
    <Page
      title="Practice with the coach"
      lead="A real game against bots, with help at your elbow. You need no account."
      actions={<WaysToPlay current="/practice" />}
    >
      <SoloGames mode="coached" />
    </Page>
  );
}
