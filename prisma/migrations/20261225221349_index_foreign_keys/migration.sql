-- CreateIndex
CREATE INDEX "Attempt_cardVersionId_idx" ON "Attempt"("cardVersionId");

-- CreateIndex
CREATE INDEX "Attempt_gameId_idx" ON "Attempt"("gameId");

-- CreateIndex
CREATE INDEX "AuditEntry_actorId_idx" ON "AuditEntry"("actorId");

-- CreateIndex
CREATE INDEX "Board_cardVersionId_idx" ON "Board"("cardVersionId");

-- CreateIndex
CREATE INDEX "Class_cardVersionId_idx" ON "Class"("cardVersionId");

-- CreateIndex
CREATE INDEX "Commission_invoiceId_idx" ON "Commission"("invoiceId");

-- CreateIndex
CREATE INDEX "Game_cardVersionId_idx" ON "Game"("cardVersionId");

-- CreateIndex
CREATE INDEX "Game_branchedFromId_idx" ON "Game"("branchedFromId");

-- CreateIndex
CREATE INDEX "GameAction_personId_idx" ON "GameAction"("personId");

-- CreateIndex
CREATE INDEX "Homework_meetingId_idx" ON "Homework"("meetingId");

-- CreateIndex
CREATE INDEX "ImportedGame_cardVersionId_idx" ON "ImportedGame"("cardVersionId");

-- CreateIndex
CREATE INDEX "Listing_cardVersionId_idx" ON "Listing"("cardVersionId");

-- CreateIndex
CREATE INDEX "Moment_cardVersionId_idx" ON "Moment"("cardVersionId");

-- CreateIndex
CREATE INDEX "Payout_affiliateId_idx" ON "Payout"("affiliateId");

-- CreateIndex
CREATE INDEX "Person_mergedIntoId_idx" ON "Person"("mergedIntoId");

-- CreateIndex
CREATE INDEX "PositionQuestion_cardVersionId_idx" ON "PositionQuestion"("cardVersionId");

-- CreateIndex
CREATE INDEX "RoomDeal_setHandId_idx" ON "RoomDeal"("setHandId");

-- CreateIndex
CREATE INDEX "RoomQuestion_cardVersionId_idx" ON "RoomQuestion"("cardVersionId");

-- CreateIndex
CREATE INDEX "Round_cardVersionId_idx" ON "Round"("cardVersionId");

-- CreateIndex
CREATE INDEX "SetHand_cardVersionId_idx" ON "SetHand"("cardVersionId");

-- CreateIndex
CREATE INDEX "StudentNote_authorId_idx" ON "StudentNote"("authorId");

-- CreateIndex
CREATE INDEX "StudiedGame_gameId_idx" ON "StudiedGame"("gameId");

-- CreateIndex
CREATE INDEX "Table_cardVersionId_idx" ON "Table"("cardVersionId");
