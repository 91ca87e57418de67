import type { Card } from "@/engine/card/card";
import { parseCard } from "@/engine/card/parse-card";
import { applyMoveInPlace, startGame } from "@/engine/game/game";
import type { Move, SeatMove } from "@/engine/game/move";
import type { Refusal } from "@/engine/game/refusal";
import type { GameState } from "@/engine/game/state";
import { seatsAsked } from "@/engine/game/table";
import { err, ok, type Result } from "@/engine/result";
import {
  parseRecord,
  parseRecordedMove,
  type ParsedRecord,
  type RecordError,
} from "./parse-record";
import type { Position } from "./position";

/** A record that has been played through: its parsed card, its moves, and the state they end in. */
export interface Replay {
  card: Card;
  /** The game as if played live: the seats that let a discard go have their skips. */
  position: Position;
  state: GameState;
}

/** Any other move means that whoever has not answered the discard let it go. */
const WHILE_ON_OFFER: Move["do"][] = ["call", "claim", "skip", "challenge"];

/**
 * Plays a record's moves through the rules. The error is the first fault: a card that can't be
 * read, or a move that is malformed or illegal. `readCard` lets a caller with many records on one
 * card parse it only once.
 */
export function replayRecord(
  record: ParsedRecord,
  readCard: typeof parseCard = parseCard,
): Result<Replay, RecordError> {
  const parsedCard = readCard(record.card);
  if (!parsedCard.ok) {
    const problems = parsedCard.error.map((problem) => problem.message).join(" ");
    return err({ code: "bad-card", move: null, reason: `The card can't be read. ${problems}` });
  }
  const { rules, deal } = record;
  const replay: Replay = {
    card: parsedCard.value,
    position: { card: record.card, rules, deal, moves: [] },
    state: startGame(rules, deal),
  };

  for (const [index, written] of record.moves.entries()) {
    const move = parseRecordedMove(written, rules);
    if (!move.ok) return err({ code: "malformed-move", move: index, reason: move.error });
    if (!WHILE_ON_OFFER.includes(move.value.do)) settleDiscard(replay);
    const refusal = play(replay, move.value);
    if (refusal) return err({ ...refusal, move: index });
  }
  settleDiscard(replay);
  return ok(replay);
}

/**
 * Parses and replays one written record after another. Every record carries its card, which takes
 * far longer to read than the game does to play, so the last card is remembered.
 */
export function recordReader(): (written: string) => Result<Replay, RecordError> {
  let last: { text: string; card: ReturnType<typeof parseCard> } | undefined;
  const readCard: typeof parseCard = (text) => {
    if (last?.text !== text) last = { text, card: parseCard(text) };
    return last.card;
  };
  return (written) => {
    const record = parseRecord(written);
    return record.ok ? replayRecord(record.value, readCard) : record;
  };
}

function play({ card, position, state }: Replay, move: SeatMove): Refusal | null {
  position.moves.push(move);
  return applyMoveInPlace(card, state, move.seat, move);
}

function settleDiscard(replay: Replay): void {
  if (replay.state.phase.kind !== "claim") return;
  for (const seat of seatsAsked(replay.state)) play(replay, { seat, do: "skip" });
}
