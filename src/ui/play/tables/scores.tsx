import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { signed } from "@/ui/kit/text/wording";

type ScoresProps = {
  lastGame: number;
  players: NonNullable<Outputs["tables"]["get"]["game"]>["players"];
};

export function Scores({ lastGame, players }: ScoresProps): ReactNode {
  return (
    <section aria-label="Scores" className="w-full paper-card px-5 py-3">
      <h2 className="text-xl">Scores after game {lastGame}</h2>
      <ol className="divide-y divide-rule">
        {players
          .toSorted((a, b) => b.score - a.score)
          .map(({ name, score }, place) => (
            <li key={place} className="flex justify-between gap-4 py-1.5">
              <span className="min-w-0">{name}</span>
              <b className="tabular-nums">{signed(score)}</b>
            </li>
          ))}
      </ol>
    </section>
  );
}
