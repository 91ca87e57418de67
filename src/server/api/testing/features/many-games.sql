-- Gives the student 2,000 more games at the class's table, and 2,000 alone, all copied from the
-- finished one. Of their moves only the student's own are kept, which an export reads.
CREATE TEMP TABLE copy AS
SELECT kind || n AS id, n, kind = 'alone' AS alone, "finishedAt" - n * interval '1 hour' AS at
FROM given, "Game", generate_series(1, 2000) n, unnest(ARRAY['inclass', 'alone']) kind
WHERE "Game".id = finished;

INSERT INTO "Table"
  (id, name, kind, "hostId", "cardVersionId", rules, "createdAt", "activeAt", "closedAt")
SELECT copy.id, 'Practice', 'solo', student, "cardVersionId", state->'rules', at, at, at
FROM given, "Game", copy WHERE "Game".id = finished AND alone;

INSERT INTO "Game"
  (id, "tableId", number, "cardVersionId", deal, state, "promptedAt", result, "startedAt", "finishedAt")
SELECT copy.id, CASE WHEN alone THEN copy.id ELSE "tableId" END, -n, "cardVersionId", deal, state,
  at, result, at, at
FROM given, "Game", copy WHERE "Game".id = finished;

INSERT INTO "GameSeat" ("gameId", seat, position, "personId", "botLevel", "scoreBefore", payment)
SELECT copy.id, seat, position, CASE WHEN "personId" = student THEN student END,
  CASE WHEN "personId" IS DISTINCT FROM student THEN 'club' END, 0, payment
FROM given, "GameSeat", copy WHERE "gameId" = finished;

INSERT INTO "GameAction" ("gameId", "actionId", seat, "personId", move, sequence, "createdAt")
SELECT copy.id, "actionId", seat, student, move, sequence, at
FROM given, "GameAction", copy WHERE "gameId" = finished AND "personId" = student AND NOT alone;

INSERT INTO "StudiedGame" ("personId", "gameId") SELECT student, copy.id FROM given, copy;
