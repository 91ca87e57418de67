import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { cache, type ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { tileName } from "@/engine/tiles/names";
import { api, orRefusalPage } from "@/server/api/pages";
import { DeferLargeCard } from "@/ui/cards/library/defer-large-card";
import { MomentScreen } from "@/ui/play/moments/moment-screen";
import { PICTURE_SIZE } from "@/ui/site/share-picture";

type Props = RouteProps<"momentId">;

const sharedMoment = cache((momentId: string) => orRefusalPage(api.moments.get({ momentId })));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { link, view } = await sharedMoment((await params).momentId);
  const title = "What would you do?";
  const description = "One moment from a game of American Mah Jongg. Choose your move.";
  const alt = `A rack of tiles: ${view.rack.map(tileName).join(", ")}`;
  return {
    title,
    description,
    robots: { index: false },
    openGraph: {
      title,
      description,
      url: link,
      images: { url: `${link}/preview.png`, alt, ...PICTURE_SIZE },
    },
  };
}

export default async function MomentPage({ params }: Props): Promise<ReactNode> {
  const moment = await sharedMoment((await params).momentId);
  if (moment.answers?.own) redirect(`/moment/${moment.id}/answers`);
  return (
    <DeferLargeCard text={moment.cardText}>
      <MomentScreen moment={moment} />
    </DeferLargeCard>
  );
}
