import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { BuildByHand } from "@/client/set-hands/build-by-hand";
import { Page } from "@/components/ui/page";
import { api, orRefusalPage } from "@/server/api/pages";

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
