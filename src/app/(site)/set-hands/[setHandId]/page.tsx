import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { OnTheMarket } from "@/client/market/own-listing";
import { SetHandActions } from "@/client/set-hands/set-hand-actions";
import { PullListView } from "@/components/set-hands/pull-list-view";
import { Page } from "@/components/ui/page";
import { Sheet } from "@/components/ui/sheet";
import { api, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "A set hand" };

export default async function SetHandPage({ params }: RouteProps<"setHandId">): Promise<ReactNode> {
  const hand = await orRefusalPage(api.setHands.get(await params));
  const listing = await api.market.listingOf({ kind: "deal", sourceId: hand.id });
  return (
    <Page
      title={hand.title}
      lead={`On ${hand.cardName}, from one set of 152 tiles. Deal it or ask about it in your class’s live room.`}
      back={{ href: "/set-hands", label: "Set hands" }}
      actions={<SetHandActions hand={hand} />}
    >
      {listing && <OnTheMarket listing={listing} />}
      <Sheet>
        <h2 className="text-xl">
          Pull list<span className="hidden print:inline">: {hand.title}</span>
        </h2>
        <p className="mb-3 whitespace-pre-line">{hand.note}</p>
        <PullListView list={hand.pullList} />
      </Sheet>
    </Page>
  );
}
