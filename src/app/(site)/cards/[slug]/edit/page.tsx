import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { EditorScreen } from "@/ui/cards/editor/editor-screen";

export const metadata: Metadata = { title: "Card editor" };

export default async function EditCardPage({ params }: RouteProps<"slug">): Promise<ReactNode> {
  const { slug } = await params;
  return <EditorScreen key={slug} opened={await orRefusalPage(api.cardEditor.draft({ slug }))} />;
}
