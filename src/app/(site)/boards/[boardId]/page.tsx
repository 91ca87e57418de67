import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { BoardScreen } from "@/ui/play/boards/board-screen";

export const metadata: Metadata = { title: "Board" };

export default async function BoardPage({ params }: RouteProps<"boardId">): Promise<ReactNode> {
  const { boardId } = await params;
  const board = await orRefusalPage(api.boards.get({ boardId }));
  const [first] = board.tries;
  const hasEnded = first !== undefined && first.status !== "playing";
  const comparison = hasEnded ? await api.boards.compare({ boardId }) : null;
  return <BoardScreen board={board} comparison={comparison} />;
}
