import { expect, test } from "vitest";
import { query } from "@/server/testing/database";
import { databaseBefore } from "./testing/database-before";

test("an organization's class that was left with no teacher goes to its owner", async () => {
  const { url, upgrade } = await databaseBefore("give_untaught_classes_a_teacher");
  await query(
    url,
    `ALTER TABLE "Class" DROP CONSTRAINT "Class_cardVersionId_fkey";
     INSERT INTO "Person" (id, name) VALUES ('owner', 'Sample'), ('teacher', 'Sample');
     INSERT INTO "Organization" (id, name, "joinCode", "createdAt") VALUES ('center', 'Sample', 'A', now());
     INSERT INTO "OrganizationStaff" VALUES ('center', 'owner', 'owner'), ('center', 'teacher', 'teacher');
     INSERT INTO "Class" (id, name, "joinCode", "organizationId", "cardVersionId", "createdAt")
     SELECT id, id, id, 'center', '', now() FROM unnest(ARRAY['empty', 'helped', 'taught']) id;
     INSERT INTO "ClassStaff" VALUES ('helped', 'owner', 'helper'), ('taught', 'teacher', 'teacher')`,
  );
  await upgrade();

  const rows = await query(url, `SELECT "classId", "personId", role FROM "ClassStaff" ORDER BY 1`);
  expect(rows.map(Object.values)).toEqual([
    ["empty", "owner", "teacher"],
    ["helped", "owner", "teacher"],
    ["taught", "teacher", "teacher"],
  ]);
});
