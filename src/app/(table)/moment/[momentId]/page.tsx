import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { cache, type ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { MomentScreen } from "@/client/moments/moment-screen";
import { OnCard } from "@/client/on-card";
import { PICTURE_SIZE } from "@/components/site/share-picture";
import { tileName } from "@/engine/tiles/names";
import { api, orRefusalPage } from "@/server/api/pages";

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
  if (moment.answers?.hers) redirect(`/moment/${moment.id}/answers`);
  return (
    <OnCard text={moment.cardText}>
      <MomentScreen moment={moment} />
    </OnCard>
  );
}
