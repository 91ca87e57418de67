import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api, currentProfile } from "@/server/api/pages";
import { MomentsScreen } from "@/ui/play/moments/moments-screen";

export const metadata: Metadata = { title: "Moments" };

export default async function MomentsPage(): Promise<ReactNode> {
  const moments = (await currentProfile()) ? await api.moments.list() : [];
  return <MomentsScreen moments={moments} />;
}
