import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api, currentProfile } from "@/server/api/pages";
import { TournamentsScreen } from "@/ui/play/tournaments/tournaments-screen";

export const metadata: Metadata = { title: "Tournaments" };

export default async function TournamentsPage(): Promise<ReactNode> {
  const [tournaments, profile] = await Promise.all([api.tournaments.list(), currentProfile()]);
  return <TournamentsScreen tournaments={tournaments} hasAccount={profile?.isGuest === false} />;
}
