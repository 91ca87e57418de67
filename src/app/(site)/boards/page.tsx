import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api } from "@/server/api/pages";
import { pageMetadata } from "@/server/api/public-pages";
import { Page, Section } from "@/ui/kit/page";
import { BoardGrid } from "@/ui/play/boards/board-grid";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Boards",
    description:
      "Fixed American Mah Jongg deals that everyone plays from the same seat, and then compares.",
    path: "/boards",
  });
}

export default async function BoardsPage(): Promise<ReactNode> {
  const boards = await api.boards.list();
  const cardNames = [...new Set(boards.map(({ card }) => card.name))];
  return (
    <Page
      title="Boards"
      lead="A board is one deal that everyone plays, from the same seat and against the same bots. Play it, then see what the others did with your tiles."
    >
      {cardNames.map((name) => (
        <Section key={name} title={`On the ${name}`}>
          <BoardGrid boards={boards.filter(({ card }) => card.name === name)} />
        </Section>
      ))}
    </Page>
  );
}
