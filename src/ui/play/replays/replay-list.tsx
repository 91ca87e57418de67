import type { ReactNode } from "react";
import { seatName } from "@/engine/game/rules";
import type { Outputs } from "@/server/api/root";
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

type ListedGame = Outputs["replays"]["list"]["games"][number];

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

function describeEnding({ ending, own, wasRewound }: ListedGame): string {
  if (wasRewound) return "Rewound, so this ending doesn’t count";
  if (!ending) return "Not finished";
  const { winner, line } = ending;
  if (winner === null) return "Nobody won";
  if (winner === own?.seat) return `You won ${own.payment} with ${line}`;
  const paid = own && own.payment < 0 ? `, and you paid ${-own.payment}` : "";
  return `${seatName(winner)} won with ${line}${paid}`;
}
