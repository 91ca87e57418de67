import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/kit/button";
import { Section } from "@/ui/kit/page";

export function DailyDeal({ boardId }: { boardId: string }): ReactNode {
  return (
    <Section title="The day’s deal">
      <div className="grid justify-items-start gap-4 paper-card p-5">
        <p>
          Everyone gets the same tiles and the same three computer players. Play it through, then
          see how the others did in your seat.
        </p>
        <ButtonLink href={`/boards/${boardId}`}>
          Go to the deal <ArrowRight />
        </ButtonLink>
      </div>
    </Section>
  );
}
