import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { ReviewPaywall } from "@/ui/business/billing/review-paywall";
import { GameReviewScreen } from "@/ui/play/replays/review/game-review-screen";

export const metadata: Metadata = { title: "Review" };

export default async function ReviewPage({
  params,
  searchParams,
}: RouteProps<"replayId", "seat">): Promise<ReactNode> {
  const replay = await orRefusalPage(api.replays.get(await params));
  if (!(await api.billing.hasReviews())) return <ReviewPaywall replayId={replay.id} />;
  return <GameReviewScreen replay={replay} askedSeat={(await searchParams).seat} />;
}
