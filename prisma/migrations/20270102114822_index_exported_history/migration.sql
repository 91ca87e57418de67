-- DropIndex
DROP INDEX "GameAction_personId_idx";

-- CreateIndex
CREATE INDEX "Attempt_personId_createdAt_idx" ON "Attempt"("personId", "createdAt");

-- CreateIndex
CREATE INDEX "GameAction_personId_createdAt_idx" ON "GameAction"("personId", "createdAt");
