import { ArrowLeft, ArrowRight } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { GuidedGameView, GuidedMoveView } from "@/engine/teaching/lessons/lesson-view";
import { legalMoves } from "@/engine/view/legal-moves";
import { Button } from "@/ui/kit/button";
import { useCard } from "@/ui/mahjong/card/use-card";
import { GameTable } from "@/ui/mahjong/table/game-table";
import { GuideBar } from "./guide-bar";
import { useGuidedMoves } from "./use-guided-moves";

const NAMES = ["Plum", "You", "Lotus", "Peony"];

type GuidedTableProps = {
  slug: string;
  game: GuidedGameView;
  /** The student's next move. Undefined once the game is won. */
  next: GuidedMoveView | undefined;
  onMade: (id: string) => void;
  onLeave: () => void;
};

export function GuidedTable({ slug, game, next, onMade, onLeave }: GuidedTableProps): ReactNode {
  const card = useCard(game.cardText);
  const { view, areOthersPlaying, ...moves } = useGuidedMoves(slug, next, onMade);
  const [notesRead, setNotesRead] = useState(0);
  if (!view) return null;

  const note = next?.id === game.moves[0]?.id ? game.tour[notesRead] : undefined;
  const players = NAMES.map((name, seat) => ({
    name,
    isBot: seat !== view.seat,
    away: false,
    score: view.result?.payments[seat] ?? 0,
  }));

  function guidance(): ReactNode {
    if (!next) return game.ending;
    if (areOthersPlaying) return "Nicely done. Now watch the table for a moment.";
    return (
      note ?? (
        <>
          {next.why} <b>{next.how}</b>
        </>
      )
    );
  }

  return (
    <div className="grid h-full grid-cols-1 grid-rows-[auto_minmax(0,1fr)] [--table-height:100%]">
      <GuideBar words={guidance()}>
        {note && <Button onClick={() => setNotesRead(notesRead + 1)}>Done</Button>}
      </GuideBar>
      <GameTable
        card={card}
        view={view}
        players={players}
        {...moves}
        legal={legalMoves(card, view)}
        arranged
        header={
          <Button variant="secondaryOnFelt" size="compact" onClick={onLeave}>
            <ArrowLeft /> Leave
          </Button>
        }
        afterGame={
          <Button onClick={onLeave}>
            Finish the lesson <ArrowRight />
          </Button>
        }
      />
    </div>
  );
}
