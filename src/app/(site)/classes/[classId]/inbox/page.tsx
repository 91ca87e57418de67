import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { Page } from "@/ui/kit/page";
import { AutoRefresh } from "@/ui/platform/auto-refresh";
import { Inbox } from "@/ui/teaching/questions/inbox";

export const metadata: Metadata = { title: "Questions" };

export default async function InboxPage({
  params,
  searchParams,
}: RouteProps<"classId", "page" | "answered">): Promise<ReactNode> {
  const { classId } = await params;
  const { page, answered } = await searchParams;
  const questions = await orRefusalPage(
    api.questions.ofClass({
      classId,
      waitingPage: optionalNumber(page),
      answeredPage: optionalNumber(answered),
    }),
  );
  const { role } = await api.classes.heading({ classId });
  return (
    <Page
      title="Questions"
      lead="Moves that your students have asked you about, each with the table as she saw it."
    >
      <AutoRefresh />
      <Inbox questions={questions} canReply={role === "teacher"} />
    </Page>
  );
}
