import type { ReactNode } from "react";
import { seatName, type Seat } from "@/engine/game/rules";
import { ButtonLink } from "@/ui/kit/button";
import { Row, Rows } from "@/ui/kit/rows";
import { LocalDate } from "@/ui/kit/text/local-date";

const SOURCES = {
  class: "Class",
  hosted: "With friends",
  solo: "Against bots",
  board: "Shared deal",
  imported: "From a file",
};

export type ListedGame = {
  id: string;
  source: keyof typeof SOURCES;
  title: string;
  cardName: string;
  at: string;
  ending: { winner: Seat | null; line: string | null } | null;
  hers: { seat: Seat; payment: number } | null;
  wasRewound: boolean;
};

export function ReplayList({ games }: { games: readonly ListedGame[] }): ReactNode {
  return (
    <Rows>
      {games.map((game) => (
        <Row
          key={game.id}
          title={describeEnding(game)}
          detail={
            <>
              {game.title} · {SOURCES[game.source]} · {game.cardName} · <LocalDate iso={game.at} />
            </>
          }
        >
          <ButtonLink variant="secondary" href={`/replays/${game.id}`}>
            Replay
          </ButtonLink>
          <ButtonLink variant="secondary" href={`/replays/${game.id}/review`}>
            Review
          </ButtonLink>
        </Row>
      ))}
    </Rows>
  );
}

function describeEnding({ ending, hers, wasRewound }: ListedGame): string {
  if (wasRewound) return "Rewound, so this ending doesn’t count";
  if (!ending) return "Not finished";
  const { winner, line } = ending;
  if (winner === null) return "Nobody won";
  if (winner === hers?.seat) return `You won ${hers.payment} with ${line}`;
  const paid = hers && hers.payment < 0 ? `, and you paid ${-hers.payment}` : "";
  return `${seatName(winner)} won with ${line}${paid}`;
}
