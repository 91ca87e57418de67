import { Pencil, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { seatName } from "@/engine/game/rules";
import { Button } from "@/ui/kit/button";
import { describeGame } from "@/ui/play/real-tiles/score/score-words";
import { points } from "./standings-table";
import type { ScoredGame, TableRound } from "./tournament-view";

type ScoreCardProps = {
  card: TableRound;
  canChange: (game: ScoredGame) => boolean;
  onOpen: (number: number) => void;
};

export function ScoreCard({
  card: { names, totals, games },
  canChange,
  onOpen,
}: ScoreCardProps): ReactNode {
  const next = games.indexOf(null);
  return (
    <>
      <dl className="divide-y divide-on-felt-soft/25 rounded-2xl felt px-4 py-2">
        {names.map((name, seat) => (
          <div key={seat} className="flex items-baseline justify-between gap-3 py-1.5">
            <dt className="min-w-0 font-bold wrap-anywhere">
              {name} <span className="font-normal text-brass">{seatName(seat)}</span>
            </dt>
            <dd className="font-display text-xl font-semibold tabular-nums">
              {points(totals[seat] ?? 0)}
            </dd>
          </div>
        ))}
      </dl>
      <ol className="grid grid-cols-1 gap-2">
        {games.map((game, index) => (
          <li key={index} className="flex items-center justify-between gap-3">
            {game ? (
              <>
                <p className="min-w-0 wrap-anywhere">
                  <b>Game {index + 1}.</b> {describeGame(game.facts, names)}
                  {game.byDirector && (
                    <span className="text-ink-soft"> Entered by the director.</span>
                  )}
                </p>
                {canChange(game) && (
                  <Button
                    variant="secondary"
                    size="compact"
                    aria-label={`Change game ${index + 1}`}
                    onClick={() => onOpen(index + 1)}
                  >
                    <Pencil />
                  </Button>
                )}
              </>
            ) : (
              <Button
                variant={index === next ? "primary" : "secondary"}
                className="grow"
                onClick={() => onOpen(index + 1)}
              >
                <Plus /> Enter game {index + 1}
              </Button>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
