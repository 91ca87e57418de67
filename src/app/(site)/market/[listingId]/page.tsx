import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { ListingScreen } from "@/ui/teaching/market/listing-screen";

type Props = RouteProps<"listingId">;

const listingWith = cache((id: string) => orRefusalPage(api.market.get({ id })));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { title, description } = await listingWith((await params).listingId);
  return { title, description };
}

export default async function ListingPage({ params }: Props): Promise<ReactNode> {
  return <ListingScreen listing={await listingWith((await params).listingId)} />;
}
