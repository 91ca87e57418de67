import type { Card } from "@/engine/card/card";
import { isRight } from "@/engine/coach/grading";
import { skillOfRefusal } from "@/engine/game/evidence";
import { applyMove } from "@/engine/game/game";
import type { Move } from "@/engine/game/move";
import type { GameState } from "@/engine/game/state";
import { tallyMoves, wordMove, type TallyRow, type WordedMove } from "@/engine/record/replay/tally";
import { seatView, type SeatView } from "@/engine/view/seat-view";
import type { RoomQuestion } from "@/generated/prisma/client";
import { recordAttempt } from "@/server/people/evidence/attempts";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { savedState, withCard } from "@/server/play/replays/stored-position";
import { roomTopicOf } from "@/server/play/tables/storage/topics";
import { questionFor } from "@/server/play/tables/views/room-notes";

export type OpenedQuestion = {
  card: Card;
  state: GameState;
  view: SeatView;
  answers: (WordedMove & { personId: string })[];
};

export type StudentsQuestion = {
  cardText: string;
  view: SeatView;
  /** The student's answer, in words. */
  own: string | null;
  /** Null until the teacher shows the answers. It names nobody. */
  tally: TallyRow[] | null;
};

export async function openQuestionRow(tx: Transaction, row: RoomQuestion): Promise<OpenedQuestion> {
  const { card, position } = await withCard(tx, row);
  const state = savedState(card, position);
  const view = seatView(state, row.seat);
  const stored = await tx.roomAnswer.findMany({
    where: { questionId: row.id },
    orderBy: { personId: "asc" },
  });
  const answers = stored.map(({ personId, move }) => ({
    personId,
    ...wordMove(view, move as Move),
  }));
  return { card, state, view, answers };
}

export async function viewQuestion(
  platform: Platform,
  actor: Actor,
  questionId: string,
): Promise<StudentsQuestion> {
  const row = await questionForStudent(platform, actor, questionId);
  const { card, view, answers } = await openQuestionRow(platform.db, row);
  return {
    cardText: card.text,
    view,
    own: answers.find(({ personId }) => personId === actor.id)?.action ?? null,
    tally: row.isRevealed ? tallyMoves(answers) : null,
  };
}

/** Only the first answer counts. A move that the rules refuse is no answer, but it is evidence. */
export async function answerQuestion(
  platform: Platform,
  actor: Actor,
  { questionId, move }: { questionId: string; move: Move },
): Promise<void> {
  const { db, clock, notifier, worker } = platform;
  const row = await questionForStudent(platform, actor, questionId);
  if (row.isRevealed) throw new AppError("conflict", "The answers have been shown already.");
  const { card, state, view } = await openQuestionRow(db, row);
  const attempt = {
    personId: actor.id,
    source: "room" as const,
    question: { questionId, rack: view.rack },
    answer: move,
    cardVersionId: row.cardVersionId,
    createdAt: clock.now(),
  };

  const applied = applyMove(card, state, { ...move, seat: row.seat });
  if (!applied.ok) {
    const { code, reason } = applied.error;
    const skill = skillOfRefusal(code);
    if (skill) await recordAttempt(db, { ...attempt, skill, correct: false, mistake: code });
    throw new AppError("invalid", reason);
  }

  const judgment = await worker.runFor(actor.id, "judgeMove", { cardText: card.text, view, move });
  await db.$transaction(async (tx) => {
    const { count } = await tx.roomAnswer.createMany({
      data: { questionId, personId: actor.id, move },
      skipDuplicates: true,
    });
    await notifier.notify(tx, roomTopicOf(row.classId));
    if (count === 0 || !judgment) return;
    const { grade } = judgment.choice;
    const correct = isRight(grade);
    for (const skill of judgment.skills) {
      await recordAttempt(tx, { ...attempt, skill, correct, mistake: correct ? null : grade });
    }
  });
  notifier.wake(roomTopicOf(row.classId));
}

async function questionForStudent(
  { db, clock }: Platform,
  actor: Actor,
  id: string,
): Promise<RoomQuestion> {
  const place = await db.enrollment.findFirst({
    where: {
      personId: actor.id,
      status: "active",
      class: { archivedAt: null, roomQuestions: { some: { id } } },
    },
  });
  const question = place && (await questionFor(db, actor.id, place.classId, clock.now()));
  return found(question?.id === id ? question : null, "question");
}
