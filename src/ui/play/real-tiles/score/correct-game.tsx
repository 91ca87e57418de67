"use client";

import { Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { correctGame, removeGame, tallyPad, type Pad } from "@/engine/real-tiles/pad";
import type { GameFacts } from "@/engine/scoring/facts";
import { Button } from "@/ui/kit/button";
import { ConfirmDialog } from "@/ui/kit/dialog";
import { GameChanges } from "./changes";
import { GameDialog } from "./game-dialog";
import { describeGame, namesOf } from "./score-words";

type CorrectGameProps = {
  pad: Pad;
  index: number;
  onSave: (pad: Pad) => void;
  onClose: () => void;
};

export function CorrectGame({ pad, index, onSave, onClose }: CorrectGameProps): ReactNode {
  const [isRemoving, setRemoving] = useState(false);
  const game = tallyPad(pad).games[index];
  // Another tab may have taken it off the pad.
  if (!game) return null;
  const names = namesOf(pad, game.seating);

  function preview(facts: GameFacts): ReactNode {
    const corrected = tallyPad(correctGame(pad, index, facts)).games[index];
    return corrected && <GameChanges pad={pad} game={corrected} />;
  }

  return (
    <GameDialog
      title={`Change game ${index + 1}`}
      rules={pad.rules}
      entered={game.facts}
      onSave={(facts) => onSave(correctGame(pad, index, facts))}
      names={names}
      preview={preview}
      onClose={onClose}
    >
      <Button variant="quiet" onClick={() => setRemoving(true)}>
        <Trash2 /> Remove this game
      </Button>
      {isRemoving && (
        <ConfirmDialog
          title={`Remove game ${index + 1}?`}
          confirmLabel="Remove it"
          onConfirm={() => onSave(removeGame(pad, index))}
          onClose={() => setRemoving(false)}
          busy={false}
          problem={null}
        >
          {describeGame(game.facts, names)} The other games stay, and the totals are added up again.
        </ConfirmDialog>
      )}
    </GameDialog>
  );
}
