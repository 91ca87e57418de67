import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { DeferLargeCard } from "@/ui/cards/library/defer-large-card";
import { ReplayScreen } from "@/ui/play/replays/replay-screen";

export const metadata: Metadata = { title: "Replay" };

export default async function ReplayPage({
  params,
  searchParams,
}: RouteProps<"replayId", "seat" | "move">): Promise<ReactNode> {
  const replay = await orRefusalPage(api.replays.get(await params));
  return (
    <DeferLargeCard text={replay.position.card}>
      <ReplayScreen replay={replay} asked={await searchParams} />
    </DeferLargeCard>
  );
}
