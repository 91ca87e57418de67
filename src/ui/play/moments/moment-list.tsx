"use client";

import type { ReactNode } from "react";
import { occasionOf } from "@/engine/record/replay/decisions";
import type { Outputs } from "@/server/api/root";
import { ButtonLink } from "@/ui/kit/button";
import { LinkToCopy } from "@/ui/kit/copy-button";
import { LocalDate } from "@/ui/kit/text/local-date";
import { counted } from "@/ui/kit/text/wording";
import { ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { PositionPicture } from "@/ui/play/replays/position-picture";

export function MomentList({ moments }: { moments: Outputs["moments"]["list"] }): ReactNode {
  const api = useTRPCClient();
  return moments.map(({ id, link, view, votes, sharedAt }) => (
    <article key={id} className="grid grid-cols-1 gap-4 paper-card p-3 sm:p-5">
      <header className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h3 className="text-xl">{occasionOf(view)}</h3>
        <p className="text-ink-soft">
          {counted(votes, "vote")} · <LocalDate iso={sharedAt} />
        </p>
      </header>
      <PositionPicture view={view} />
      <LinkToCopy link={link} />
      <div className="flex flex-wrap gap-3">
        <ButtonLink variant="secondary" href={`/moment/${id}/answers`}>
          See the votes
        </ButtonLink>
        <ConfirmedActionButton
          variant="quiet"
          perform={() => api.moments.takeDown.mutate({ momentId: id })}
          question="Take this moment down?"
          consequence="Its link will stop working, and its votes will be gone."
          confirmLabel="Take it down"
        >
          Take down
        </ConfirmedActionButton>
      </div>
    </article>
  ));
}
