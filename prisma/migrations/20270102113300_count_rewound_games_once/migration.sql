-- A game that was rewound or undone added to its players' skills each time that it was played.

-- Each such game, the game that it was last played as, and how many of its moves that one kept.
-- A branch's copies of people's moves are those with the table's own action ids.
CREATE TEMPORARY TABLE rewound AS
WITH RECURSIVE branch AS (
  SELECT id, "branchedFromId",
    (SELECT coalesce(max(sequence) + 1, 0) FROM "GameAction"
      WHERE "gameId" = game.id AND "personId" IS NOT NULL AND "actionId" LIKE 'table:%') AS kept
  FROM "Game" game WHERE "branchedFromId" IS NOT NULL
), chain AS (
  SELECT "branchedFromId" AS id, id AS "lastId", kept FROM branch
  WHERE NOT EXISTS (SELECT FROM "Game" WHERE "branchedFromId" = branch.id)
  UNION ALL
  SELECT branch."branchedFromId", chain."lastId", least(branch.kept, chain.kept)
  FROM chain JOIN branch ON branch.id = chain.id
)
SELECT * FROM chain;

-- The coach judges only the last game.
INSERT INTO "StudiedGame" ("personId", "gameId")
SELECT "personId", "gameId" FROM "GameSeat"
WHERE "personId" IS NOT NULL AND "gameId" IN (SELECT id FROM rewound)
ON CONFLICT DO NOTHING;

DELETE FROM "Attempt" WHERE question IS NOT NULL AND "gameId" IN (SELECT id FROM rewound);

-- The moves that were taken back go, and those that stand belong to the last game.
DELETE FROM "Attempt" WHERE id IN (
  SELECT id FROM (
    SELECT a.id, "gameId", "personId", answer, kept,
      row_number() OVER (PARTITION BY "gameId", "personId", answer ORDER BY "createdAt" DESC) AS place
    FROM "Attempt" a JOIN rewound ON rewound.id = a."gameId" WHERE correct
  ) attempt
  WHERE place <= (
    SELECT count(*) FROM "GameAction"
    WHERE "gameId" = attempt."gameId" AND sequence >= attempt.kept AND "actionId" NOT LIKE 'table:%'
      AND "personId" = attempt."personId" AND move = attempt.answer
  )
);

UPDATE "Attempt" SET "gameId" = rewound."lastId" FROM rewound WHERE "gameId" = rewound.id AND correct;

DROP TABLE rewound;
