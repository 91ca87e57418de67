import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { ButtonLink } from "@/ui/kit/button";
import { Row, Rows } from "@/ui/kit/rows";
import { LocalDate } from "@/ui/kit/text/local-date";
import { signed } from "@/ui/kit/text/wording";

export type PlayerResult = Outputs["progress"]["ofStudent"]["results"]["rows"][number];

export type GameTotals = NonNullable<Outputs["progress"]["ofStudent"]["games"]>;

export function describeResult({ outcome, payment }: PlayerResult): string {
  if (outcome === "wall") return "Wall game";
  return outcome === "won" ? `Won ${payment}` : `Paid ${-payment}`;
}

export function GameResults({ results }: { results: PlayerResult[] }): ReactNode {
  if (results.length === 0) return <p className="text-ink-soft">No finished games yet.</p>;
  return (
    <Rows>
      {results.map((result) => (
        <Row
          key={result.gameId}
          title={describeOutcome(result)}
          detail={
            <>
              <LocalDate iso={result.finishedAt} />
              {result.finishedByBot && " · finished by a bot"}
            </>
          }
        >
          <p className="mr-2 text-xl font-bold tabular-nums">{signed(result.payment)}</p>
          <ButtonLink variant="secondary" href={`/replays/${result.gameId}?seat=${result.seat}`}>
            Replay
          </ButtonLink>
        </Row>
      ))}
    </Rows>
  );
}

function describeOutcome({ outcome, line }: PlayerResult): string {
  if (outcome === "wall") return "Wall game: nobody won";
  return outcome === "won" ? `Mah Jongg with ${line}` : `Another player made ${line}`;
}
