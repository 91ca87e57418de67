import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { DebriefScreen } from "@/ui/teaching/live-room/debrief-screen";

export const metadata: Metadata = { title: "Debrief" };

export default async function DebriefPage({
  params,
  searchParams,
}: RouteProps<"classId", "deal" | "seat">): Promise<ReactNode> {
  const { classId } = await params;
  const { deal, seat } = await searchParams;
  const asked = {
    classId,
    number: optionalNumber(deal),
    seat: optionalNumber(seat),
  };
  return <DebriefScreen classId={classId} debrief={await orRefusalPage(api.room.debrief(asked))} />;
}
