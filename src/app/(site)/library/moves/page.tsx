import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api } from "@/server/api/pages";
import { pageMetadata } from "@/server/api/public-pages";
import { Page } from "@/ui/kit/page";
import { Shelves } from "@/ui/learning/library/shelves";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Named plays",
    description: "American Mah Jongg plays by name, each shown with tiles and then yours to try.",
    path: "/library/moves",
  });
}

export default async function PlaysPage(): Promise<ReactNode> {
  return (
    <Page
      title="Named plays"
      lead="The moves that seasoned players know by heart. Watch each one, then try it yourself."
      back={{ href: "/library", label: "Library" }}
    >
      <Shelves shelves={await api.library.plays()} />
    </Page>
  );
}
