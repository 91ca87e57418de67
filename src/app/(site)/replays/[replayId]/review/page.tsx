import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { ReviewScreen } from "@/client/replays/review-screen";
import { ReviewNeedsPlayer } from "@/components/billing/review-needs-player";
import { api, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Review" };

export default async function ReviewPage({
  params,
  searchParams,
}: RouteProps<"replayId", "seat">): Promise<ReactNode> {
  const replay = await orRefusalPage(api.replays.get(await params));
  if (!(await api.billing.hasReviews())) return <ReviewNeedsPlayer replayId={replay.id} />;
  return <ReviewScreen replay={replay} askedSeat={(await searchParams).seat} />;
}
