import { expect, test } from "vitest";
import { query } from "@/server/testing/database";
import { databaseBefore } from "./testing/database-before";

test("a license that may have had a gap stops counting where the gap began", async () => {
  const { url, upgrade } = await databaseBefore("seat_periods");
  await query(
    url,
    `SET TIME ZONE 'UTC';
     INSERT INTO "Organization" (id, name, "joinCode", "createdAt")
     VALUES ('center', 'Sample', 'A', '2020-01-01'), ('club', 'Sample', 'B', '2020-01-01');
     CREATE TEMP TABLE sample (place text, name text, ended timestamptz);
     INSERT INTO sample VALUES
       ('center', 'Steady', NULL), ('center', 'Back', NULL), ('center', 'Gone', '2020-03-01'),
       ('center', 'Twice gone', '2020-06-01'), ('center', 'Once staff', NULL),
       ('club', 'Renamed', NULL);
     INSERT INTO "Person" (id, name) SELECT name, name FROM sample;
     INSERT INTO "Seat" ("organizationId", "personId", "givenAt", "takenBackAt")
     SELECT place, name, '2020-01-01', ended FROM sample;
     INSERT INTO "AuditEntry" ("organizationId", "actorId", "actorName", summary, "createdAt") VALUES
       ('center', NULL, '', 'Took back the seat of Back', '2020-02-01'),
       ('center', NULL, '', 'Took back the seat of Back', '2020-04-01'),
       ('center', NULL, '', 'Took back the seat of Gone', '2020-03-01 00:00:00.004'),
       ('center', NULL, '', 'Took back the seat of Twice gone', '2020-05-01'),
       ('center', NULL, '', 'Took back the seat of Twice gone', '2020-06-01'),
       ('center', 'Once staff', '', 'Joined the staff as a teacher', '2020-07-01'),
       ('club', NULL, '', 'Took back the seat of An old name', '2020-08-01')`,
  );
  await upgrade();

  const day = (column) => `to_char(${column} AT TIME ZONE 'UTC', 'MM-DD')`;
  const rows = await query(
    url,
    `SELECT "personId", ${day('period."takenBackAt"')} AS until,
       CASE WHEN seat."givenAt" > '2021-01-01' THEN 'now' ELSE ${day('seat."givenAt"')} END AS since
     FROM "Seat" seat LEFT JOIN "SeatPeriod" period USING ("personId") ORDER BY 1`,
  );
  expect(rows.map(Object.values)).toEqual([
    ["Back", "02-01", "now"],
    ["Gone", null, "01-01"],
    ["Once staff", "07-01", "now"],
    ["Renamed", "08-01", "now"],
    ["Steady", null, "01-01"],
    ["Twice gone", "05-01", "06-01"],
  ]);
});
