import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { Page } from "@/ui/kit/page";
import { BuildByHand } from "@/ui/play/set-hands/build-by-hand";

export const metadata: Metadata = { title: "Change the tiles" };

export default async function SetHandTilesPage({
  params,
}: RouteProps<"setHandId">): Promise<ReactNode> {
  const hand = await orRefusalPage(api.setHands.get(await params));
  if (!hand.arrangement) notFound();
  return (
    <Page title="Change the tiles" back={{ href: `/set-hands/${hand.id}`, label: hand.title }}>
      <BuildByHand saved={hand} />
    </Page>
  );
}
