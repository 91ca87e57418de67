import { notFound, redirect } from "next/navigation";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";

/** Leads from a finished try to its board, which a table knows nothing about. */
export default async function AfterTryPage({ params }: RouteProps<"gameId">): Promise<never> {
  const { boardId } = await orRefusalPage(api.replays.get({ replayId: (await params).gameId }));
  redirect(`/boards/${boardId ?? notFound()}`);
}
