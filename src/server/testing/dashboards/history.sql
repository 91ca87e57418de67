-- What each member has done, spread over the half year since `began`. For each 1,000 attempts a
-- member has 50 rounds of drills, 50 daily puzzles, 10 games alone, 5 in class and 20 items to
-- review.
INSERT INTO "Placement" (id, "personId", background, seed, "startingLesson", "startedAt", "finishedAt")
SELECT id, id, 'new', id, lessons[1], began, began FROM member, size;

INSERT INTO "LessonProgress" ("personId", "lessonSlug", "tasksDone", "updatedAt", "completedAt")
SELECT id, lesson, '{}', now, now - interval '30 days' FROM member, size, unnest(lessons[1 : n % 9]) lesson;

-- In order of time, so that one person's rows are scattered through the table as they really are.
INSERT INTO "Attempt" (id, "personId", skill, correct, source, answer, "placementId", "createdAt")
SELECT key || lpad(turn::text, 5, '0') || lpad(n::text, 4, '0'), id,
  skills[1 + turn % cardinality(skills)],
  (turn / cardinality(skills) + n) % 10 < 3 + (turn % cardinality(skills) + n) % 7,
  CASE WHEN turn <= 10 THEN 'placement' WHEN turn % 20 = 0 THEN 'daily'
    WHEN turn % 2 = 0 THEN 'drill' ELSE 'game' END::"AttemptSource",
  '{"choice": 1}', CASE WHEN turn <= 10 THEN id END, began + (now - began) * turn / attempts
FROM size, generate_series(1, attempts) turn, member ORDER BY turn, n;

INSERT INTO "Round" (id, "personId", drill, level, "cardVersionId", questions, "startedAt", "finishedAt")
SELECT id || '-' || turn, id, drills[1 + (turn + n) % cardinality(drills)], 1, card, '[]', at, at
FROM size, generate_series(1, attempts / 20) turn, member,
  LATERAL (SELECT began + (now - began) * turn * 20 / attempts) moment (at) ORDER BY turn, n;

INSERT INTO "ReviewItem" ("personId", key, position, seat, memory, "dueAt")
SELECT id, turn, '{}', 0, '{}', now + (turn - 3) * interval '1 day'
FROM size, generate_series(1, attempts / 50) turn, member;

INSERT INTO "Table" (id, name, "classId", "cardVersionId", rules, "createdAt", "activeAt")
SELECT id, 'Table 1', id, card, position->'rules', began, now FROM class, size;

CREATE TEMP VIEW played AS
SELECT id || '-' || turn AS id, id AS "personId", turn, turn % 3 > 0 AS alone, "classId",
  began + (now - began) * turn / (attempts * 3 / 200) AS at
FROM size, generate_series(1, attempts * 3 / 200) turn, member;

INSERT INTO "Table" (id, name, kind, "hostId", "cardVersionId", rules, "createdAt", "activeAt")
SELECT id, 'Practice', 'solo', "personId", card, position->'rules', at, at FROM played, size WHERE alone;

INSERT INTO "Chair" ("tableId", position, "personId", "seenAt")
SELECT id, 0, "personId", at FROM played WHERE alone;

INSERT INTO "Game"
  (id, "tableId", number, "cardVersionId", deal, state, "promptedAt", result, "startedAt", "finishedAt")
SELECT id, CASE WHEN alone THEN id ELSE "classId" END, turn, card, '{}', '{}', at,
  '{"winner": null, "payments": [0, 0, 0, 0]}', at, at
FROM played, size;

UPDATE "Table" SET "currentGameId" = played.id FROM played WHERE "Table".id = played.id;

INSERT INTO "GameSeat" ("gameId", seat, position, "personId", "botLevel", "scoreBefore", payment)
SELECT id, seat, seat, CASE WHEN seat = 0 THEN "personId" END, CASE WHEN seat > 0 THEN 'club' END, 0, 0
FROM played, generate_series(0, 3) seat;

INSERT INTO "StudiedGame" ("personId", "gameId") SELECT "personId", id FROM played;
