import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { ButtonLink } from "@/ui/kit/button";
import { Page, Section } from "@/ui/kit/page";
import { Empty } from "@/ui/kit/states";
import { MomentList } from "./moment-list";

const STEPS = {
  "Find a hard choice":
    "In the replay of a finished game, step to it, press More, and then Share this moment.",
  "Send the link":
    "Friends see that one rack on the table and choose a move. They need no account.",
  "See who agrees": "After her one vote, each sees the coach’s answer and how everyone voted.",
};

export function MomentsScreen({ moments }: { moments: Outputs["moments"]["list"] }): ReactNode {
  return (
    <Page
      title="Moments"
      lead="A moment is one position from one of your replays, shared with a question: what would you do?"
    >
      <ol className="grid gap-6 rounded-2xl felt p-6 md:grid-cols-3">
        {Object.entries(STEPS).map(([title, words], index) => (
          <li key={title}>
            <b className="block font-display text-xl text-brass">
              {index + 1}. {title}
            </b>
            {words}
          </li>
        ))}
      </ol>
      <Section title="Your moments">
        {moments.length > 0 ? (
          <MomentList moments={moments} />
        ) : (
          <Empty title="You haven’t shared one yet">
            A moment shows no names and nobody else’s rack.
            <ButtonLink href="/replays">Choose a game</ButtonLink>
          </Empty>
        )}
      </Section>
    </Page>
  );
}
