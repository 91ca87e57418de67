-- CreateTable
CREATE TABLE "SeatPeriod" (
    "id" SERIAL NOT NULL,
    "organizationId" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "givenAt" TIMESTAMPTZ(3) NOT NULL,
    "takenBackAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SeatPeriod_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "SeatPeriod_organizationId_personId_idx" ON "SeatPeriod"("organizationId", "personId");

-- AddForeignKey
ALTER TABLE "SeatPeriod" ADD CONSTRAINT "SeatPeriod_organizationId_personId_fkey" FOREIGN KEY ("organizationId", "personId") REFERENCES "Seat"("organizationId", "personId") ON DELETE CASCADE ON UPDATE CASCADE;

-- Giving a seat again used to erase the gap. The audit log has when each gap began, by the member's
-- name, but not when it ended. So a seat that may have had one counts up to then, and again from
-- now. An entry that fits nobody, as after a change of name, may be about any seat of that time.
WITH taking AS (
  SELECT "organizationId", "createdAt" AS at, substr(summary, length('Took back the seat of ') + 1) AS name
  FROM "AuditEntry" WHERE starts_with(summary, 'Took back the seat of ')
), ending AS (
  SELECT "organizationId", "actorId" AS "personId", "createdAt" AS at
  FROM "AuditEntry" WHERE starts_with(summary, 'Joined the staff as ')
  UNION ALL
  SELECT taking."organizationId", seat."personId", taking.at
  FROM taking
  JOIN "Seat" seat ON seat."organizationId" = taking."organizationId"
  JOIN "Person" person ON person.id = seat."personId"
  WHERE person.name = taking.name OR NOT EXISTS (
    SELECT FROM "Seat" fit JOIN "Person" holder ON holder.id = fit."personId"
    WHERE fit."organizationId" = taking."organizationId" AND fit."givenAt" <= taking.at
      AND (holder.name = taking.name OR fit."takenBackAt" BETWEEN taking.at - interval '1 second' AND taking.at)
  )
)
INSERT INTO "SeatPeriod" ("organizationId", "personId", "givenAt", "takenBackAt")
SELECT "organizationId", "personId", "givenAt", min(at)
FROM "Seat" JOIN ending USING ("organizationId", "personId")
WHERE at >= "givenAt" AND at < coalesce("takenBackAt", 'infinity')
GROUP BY "organizationId", "personId", "givenAt";

UPDATE "Seat" seat SET "givenAt" = coalesce(seat."takenBackAt", greatest(now(), period."takenBackAt"))
FROM "SeatPeriod" period
WHERE period."organizationId" = seat."organizationId" AND period."personId" = seat."personId";
