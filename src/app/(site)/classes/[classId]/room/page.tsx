import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { RoomScreen } from "@/ui/teaching/live-room/room-screen";

export const metadata: Metadata = { title: "Live room" };

export default async function RoomPage({
  params,
  searchParams,
}: RouteProps<"classId", "view">): Promise<ReactNode> {
  const { classId } = await params;
  const shareSafe = (await searchParams).view === "share";
  const room = await orRefusalPage(api.room.get({ classId, shareSafe }));
  // The key drops the racks that the other view had on screen.
  return (
    <RoomScreen key={String(shareSafe)} first={room} hands={await api.room.hands({ classId })} />
  );
}
