import { History, Shapes } from "lucide-react";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { ButtonLink } from "@/ui/kit/button";
import { Page, Section } from "@/ui/kit/page";
import { AskForHand } from "./ask-for-hand";
import { SetHandList } from "./set-hand-list";

type SetHandsScreenProps = { hands: Outputs["setHands"]["list"]; cards: Outputs["cards"]["list"] };

export function SetHandsScreen({ hands, cards }: SetHandsScreenProps): ReactNode {
  return (
    <Page
      title="Set hands"
      lead="A deal that you arrange to teach one thing. Deal it to every table in your live room, or lay it out with real tiles."
    >
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-[2fr_1fr]">
        <div className="paper-card p-5">
          <Section title="Ask for one">
            <AskForHand cards={cards} />
          </Section>
        </div>
        <div className="grid grid-cols-1 gap-8 md:pt-5">
          <Section title="Build it with tiles">
            <p>Place the tiles that matter, and the rest of the set is shuffled into the gaps.</p>
            <ButtonLink href="/set-hands/new" variant="secondary">
              <Shapes /> Place the tiles
            </ButtonLink>
          </Section>
          <Section title="Take it from a game">
            <p>Step to any point in a replay, press More, and choose “Keep as a set hand”.</p>
            <ButtonLink href="/replays" variant="secondary">
              <History /> Your replays
            </ButtonLink>
          </Section>
        </div>
      </div>
      <Section title="Your set hands">
        <SetHandList hands={hands} />
      </Section>
    </Page>
  );
}
