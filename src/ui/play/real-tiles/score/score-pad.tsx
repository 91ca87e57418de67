"use client";

import { Pencil, Plus, Undo2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { EAST, FULL_TABLE } from "@/engine/game/rules";
import {
  addGame,
  putGameBack,
  tallyPad,
  undoGame,
  type Pad,
  type PadGame,
} from "@/engine/real-tiles/pad";
import { settleUp } from "@/engine/real-tiles/settle-up";
import type { GameFacts } from "@/engine/scoring/facts";
import { rulesForNextGame, seatingOf, type TableStanding } from "@/engine/scoring/standing";
import { Button } from "@/ui/kit/button";
import { ConfirmDialog, Dialog } from "@/ui/kit/dialog";
import { Empty } from "@/ui/kit/states";
import { dollars } from "@/ui/kit/text/money";
import { GameChanges, Transfers } from "./changes";
import { CorrectGame } from "./correct-game";
import { GameDialog } from "./game-dialog";
import { describeGame, gain, namesOf } from "./score-words";

type ScorePadProps = { pad: Pad; onChange: (pad: Pad) => void; onClear: () => void };

export function ScorePad({ pad, onChange, onClear }: ScorePadProps): ReactNode {
  const [open, setOpen] = useState<"game" | "settle" | "clear" | null>(null);
  const [correcting, setCorrecting] = useState<number | null>(null);
  const { games, standing } = tallyPad(pad);
  const close = (): void => setOpen(null);

  function add(facts: GameFacts): void {
    onChange(addGame(pad, facts));
    close();
  }

  function correct(corrected: Pad): void {
    onChange(corrected);
    setCorrecting(null);
  }

  return (
    <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2">
      <div className="grid grid-cols-1 gap-3">
        <Totals pad={pad} standing={standing} />
        <Button size="large" onClick={() => setOpen("game")}>
          <Plus /> Score game {games.length + 1}
        </Button>
        {/* Both stay in place, or the second half of a double click would land on another button. */}
        <div className="grid grid-cols-[3fr_2fr] gap-2">
          <Button
            variant="secondary"
            size="compact"
            restsAfterPress
            disabled={games.length === 0}
            onClick={() => onChange(undoGame(pad))}
          >
            <Undo2 /> Undo{games.length > 0 && ` game ${games.length}`}
          </Button>
          <Button
            variant="secondary"
            size="compact"
            restsAfterPress
            disabled={!pad.undone?.length}
            onClick={() => onChange(putGameBack(pad))}
          >
            Put it back
          </Button>
        </div>
        <div className="flex flex-wrap gap-2 *:grow">
          {pad.forMoney && (
            <Button variant="secondary" onClick={() => setOpen("settle")}>
              Settle up
            </Button>
          )}
          <Button variant="secondary" onClick={() => setOpen("clear")}>
            New pad
          </Button>
        </div>
      </div>
      <History pad={pad} games={games} onCorrect={setCorrecting} />

      {open === "game" && (
        <GameDialog
          title={`Game ${games.length + 1}`}
          rules={pad.rules}
          names={namesOf(pad, seatingOf(standing))}
          preview={(facts) =>
            tallyPad(addGame(pad, facts))
              .games.slice(-1)
              .map((game) => <GameChanges key="next" pad={pad} game={game} />)
          }
          onSave={add}
          onClose={close}
        />
      )}
      {correcting !== null && (
        <CorrectGame
          pad={pad}
          index={correcting}
          onSave={correct}
          onClose={() => setCorrecting(null)}
        />
      )}
      {open === "settle" && (
        <Dialog title="Settle up" onClose={close}>
          <Transfers names={pad.players} transfers={settleUp(standing)} />
          {standing.kitty > 0 && (
            <p>
              Nobody won the kitty of {dollars(standing.kitty)}, so it is shared out equally here.
            </p>
          )}
        </Dialog>
      )}
      {open === "clear" && (
        <ConfirmDialog
          title="Start a new pad?"
          confirmLabel="Erase this pad"
          onConfirm={onClear}
          onClose={close}
          busy={false}
          problem={null}
        >
          These scores will be erased. There is no other copy.
        </ConfirmDialog>
      )}
    </div>
  );
}

function Totals({ pad, standing }: { pad: Pad; standing: TableStanding }): ReactNode {
  const seating = seatingOf(standing);
  const piesLeft = rulesForNextGame(pad.rules, standing).pie?.left;

  function noteOn(player: number): string {
    const seat = seating.indexOf(player);
    const notes = [
      seat === EAST && "East",
      seat === FULL_TABLE && (pad.rules.bettor ? "Bettor" : "Sits out"),
      piesLeft?.[seat] === 0 && "Out of pie",
    ];
    return notes.filter(Boolean).join(" · ");
  }

  return (
    <div className="rounded-2xl felt px-5 py-3">
      <table aria-label="Totals" aria-live="polite" className="w-full">
        <tbody className="divide-y divide-on-felt-soft/25">
          {standing.totals.map((total, player) => (
            <tr key={player}>
              <th scope="row" className="py-2 text-left text-lg wrap-anywhere">
                {pad.players[player]}{" "}
                <span className="text-base font-normal text-brass">{noteOn(player)}</span>
              </th>
              <td className="pl-3 text-right font-display text-2xl font-semibold whitespace-nowrap tabular-nums">
                {gain(total, pad.forMoney)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {pad.rules.kitty && (
        <p className="py-2 text-on-felt-soft">In the kitty: {dollars(standing.kitty)}</p>
      )}
    </div>
  );
}

type HistoryProps = { pad: Pad; games: PadGame[]; onCorrect: (index: number) => void };

function History({ pad, games, onCorrect }: HistoryProps): ReactNode {
  if (games.length === 0) {
    return (
      <Empty title="No games yet">
        Score each game as it ends, and the totals add themselves up.
      </Empty>
    );
  }
  const items = games.map((game, index) => (
    <li key={index} className="grid gap-1 px-4 py-3">
      <div className="flex items-center justify-between gap-3">
        <p className="wrap-anywhere">
          <b>Game {index + 1}.</b> {describeGame(game.facts, namesOf(pad, game.seating))}
        </p>
        <Button
          variant="secondary"
          size="compact"
          className="shrink-0"
          aria-label={`Change game ${index + 1}`}
          onClick={() => onCorrect(index)}
        >
          <Pencil /> Change
        </Button>
      </div>
      <GameChanges pad={pad} game={game} />
    </li>
  ));
  return (
    <ol aria-label="Games, newest first" className="divide-y divide-rule paper-card">
      {items.toReversed()}
    </ol>
  );
}
