import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api, orRefusalPage } from "@/server/api/pages";
import { pageMetadata } from "@/server/api/public-pages";
import { PlacementQuiz } from "@/ui/learning/placement/placement-quiz";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Where should I start?",
    description: "A short quiz with no clock that finds your first American Mah Jongg lesson.",
    path: "/placement",
  });
}

export default async function PlacementPage(): Promise<ReactNode> {
  return <PlacementQuiz saved={await orRefusalPage(api.placement.current())} />;
}
