import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { EditorScreen } from "@/client/cards/editor-screen";
import { api, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Card editor" };

export default async function EditCardPage({ params }: RouteProps<"slug">): Promise<ReactNode> {
  const { slug } = await params;
  return <EditorScreen key={slug} opened={await orRefusalPage(api.cards.draft({ slug }))} />;
}
