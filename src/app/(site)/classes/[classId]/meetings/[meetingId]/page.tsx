import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { MeetingScreen } from "@/client/courses/meetings/meeting-screen";
import { KeepFresh } from "@/client/keep-fresh";
import { api, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Attendance and seats" };

export default async function MeetingPage({
  params,
}: RouteProps<"classId" | "meetingId">): Promise<ReactNode> {
  const page = await orRefusalPage(api.meetings.get(await params));
  return (
    <>
      <KeepFresh />
      <MeetingScreen page={page} />
    </>
  );
}
