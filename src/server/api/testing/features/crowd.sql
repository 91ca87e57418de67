-- Brings the people of two filled schools, "old" and "big", into the room that rooms.ts has `given`.
INSERT INTO "Enrollment" ("classId", "personId", status, "managesSignIn", "createdAt")
SELECT class, "personId", 'active', true, "givenAt"
FROM given, unnest(classes) class, "Seat" WHERE "organizationId" = 'oldcenter';

UPDATE "PositionQuestion" SET "classId" = classes[1] FROM given WHERE "personId" LIKE 'old%';

UPDATE "Seat" SET "organizationId" = organization FROM given WHERE "organizationId" = 'bigcenter';
UPDATE "Class" SET "organizationId" = organization FROM given WHERE "organizationId" = 'bigcenter';

INSERT INTO "ClassStaff" ("classId", "personId")
SELECT 'bigclass' || n, teacher FROM given, generate_series(1, 180) n;

-- The student takes over the answers of ten others, and the affiliate's ledger.
UPDATE "Attempt" SET "personId" = student, "placementId" = NULL FROM given WHERE "personId" ~ '^old\d$';
UPDATE "Affiliate" SET "personId" = student FROM given WHERE id = 'bigteacher';

INSERT INTO "TournamentGame" ("tournamentId", round, "table", number, outcome, "byDirector")
SELECT tournament, round, "TournamentTable".number, game, '{"ending": {"kind": "wall"}}', false
FROM given, "TournamentTable", generate_series(1, rounds) round, generate_series(1, 4) game
WHERE "tournamentId" = tournament;
