import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { Notice } from "@/ui/kit/notice";
import { Page } from "@/ui/kit/page";
import { FairnessCheck } from "@/ui/play/replays/fairness-check";

export const metadata: Metadata = { title: "Was it fair?" };

export default async function FairnessPage({ params }: RouteProps<"replayId">): Promise<ReactNode> {
  const { id, source, shuffle, position } = await orRefusalPage(api.replays.get(await params));
  const origin = source === "imported" ? "came from a file" : "was arranged, not shuffled";
  return (
    <Page
      title="Was it fair?"
      lead="Each shuffle comes from a secret number, its seed. The table shows the seed’s fingerprint at the deal, and the seed itself at the end, so that you can check that nothing was changed in between."
      back={{ href: `/replays/${id}`, label: "The replay" }}
    >
      {shuffle ? (
        <FairnessCheck {...shuffle} rules={position.rules} deal={position.deal} />
      ) : (
        <Notice>This deal {origin}, so it has no seed to check.</Notice>
      )}
    </Page>
  );
}
