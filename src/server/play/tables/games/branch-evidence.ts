import { Prisma } from "@/generated/prisma/client";
import type { Transaction } from "@/server/platform/database";
import type { StoredGame } from "../storage/stored-table";

type Branching = { game: StoredGame; branchId: string; moveCount: number };

/**
 * Sees that a game which is played again adds to each player's skills only once. A move that was
 * refused is not in the log and is not taken back, so it stays as evidence.
 */
export async function handOnEvidence(tx: Transaction, branching: Branching): Promise<void> {
  await dropJudgments(tx, branching.game);
  await dropMovesTakenBack(tx, branching);
  await tx.attempt.updateMany({
    where: { gameId: branching.game.id, correct: true },
    data: { gameId: branching.branchId },
  });
}

/** The coach will judge the branch from its first move. */
async function dropJudgments(tx: Transaction, { id: gameId, seats }: StoredGame): Promise<void> {
  // Marking the game as studied waits for a study that is being stored, and stops any later one.
  await tx.studiedGame.createMany({
    data: seats.flatMap(({ person }) => (person ? { gameId, personId: person.id } : [])),
    skipDuplicates: true,
  });
  await tx.attempt.deleteMany({ where: { gameId, question: { not: Prisma.DbNull } } });
}

/** An attempt holds its move but not its place in the log, so of equal moves the latest go. */
async function dropMovesTakenBack(tx: Transaction, { game, moveCount }: Branching): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM "Attempt" WHERE id IN (
      SELECT id FROM (
        SELECT id, "personId", answer,
          row_number() OVER (PARTITION BY "personId", answer ORDER BY "createdAt" DESC) AS place
        FROM "Attempt" WHERE "gameId" = ${game.id} AND correct
      ) attempt
      WHERE place <= (
        SELECT count(*) FROM "GameAction"
        WHERE "gameId" = ${game.id} AND sequence >= ${moveCount}
          AND "personId" = attempt."personId" AND move = attempt.answer
      )
    )`;
}
