import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { AutoRefresh } from "@/ui/platform/auto-refresh";
import { MeetingScreen } from "@/ui/teaching/courses/meetings/meeting-screen";

export const metadata: Metadata = { title: "Attendance and seats" };

export default async function MeetingPage({
  params,
}: RouteProps<"classId" | "meetingId">): Promise<ReactNode> {
  const page = await orRefusalPage(api.meetings.get(await params));
  return (
    <>
      <AutoRefresh />
      <MeetingScreen page={page} />
    </>
  );
}
