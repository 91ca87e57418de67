import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/kit/button";
import { Page } from "@/ui/kit/page";
import { Empty } from "@/ui/kit/states";

export function ReviewPaywall({ replayId }: { replayId: string }): ReactNode {
  return (
    <Page title="Review" back={{ href: "/replays", label: "Your games" }}>
      <Empty title="Reviews come with the Player plan">
        <p>
          The coach goes back over each decision, and shows the few that cost you most. This game is
          saved, so it can be reviewed whenever you have the plan. Replaying it is free.
        </p>
        <div className="flex flex-wrap justify-center gap-3">
          <ButtonLink href="/pricing">See the plans</ButtonLink>
          <ButtonLink href={`/replays/${replayId}`} variant="secondary">
            Replay this game
          </ButtonLink>
        </div>
      </Empty>
    </Page>
  );
}
