import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api } from "@/server/api/pages";
import { Page } from "@/ui/kit/page";
import { LayoutScreen } from "@/ui/people/accounts/display/layout-screen";

export const metadata: Metadata = {
  title: "Table layout",
  description: "Choose how your Mah Jongg table looks: its layout, tile size, contrast and sound.",
};

export default async function LayoutsPage(): Promise<ReactNode> {
  const { text } = await api.cards.get({ slug: "starter" });
  return (
    <Page
      title="Table layout"
      lead="Make the table easy on your eyes and hands. You can also change these during a game."
    >
      <LayoutScreen cardText={text} />
    </Page>
  );
}
