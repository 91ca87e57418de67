import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { MomentAnswers } from "@/ui/play/moments/moment-answers";

export const metadata: Metadata = { title: "What would you do?", robots: { index: false } };

export default async function MomentAnswersPage({
  params,
}: RouteProps<"momentId">): Promise<ReactNode> {
  const moment = await orRefusalPage(api.moments.get(await params));
  const answers = moment.answers ?? redirect(`/moment/${moment.id}`);
  return <MomentAnswers moment={moment} answers={answers} />;
}
