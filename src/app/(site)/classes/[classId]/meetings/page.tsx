import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { MeetingsScreen } from "@/ui/teaching/courses/meetings/meetings-screen";

export const metadata: Metadata = { title: "Meetings" };

export default async function MeetingsPage({
  params,
  searchParams,
}: RouteProps<"classId", "announcements">): Promise<ReactNode> {
  const { classId } = await params;
  const page = optionalNumber((await searchParams).announcements);
  const [overview, homework] = await orRefusalPage(
    Promise.all([api.meetings.overview({ classId, page }), api.courses.homework({ classId })]),
  );
  return <MeetingsScreen classId={classId} overview={overview} homework={homework} />;
}
