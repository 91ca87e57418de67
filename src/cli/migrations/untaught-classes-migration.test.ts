import { expect, onTestFinished, test } from "vitest";
import { createTestDatabase, query } from "@/server/testing/database";
import { migrate, readMigrations } from "./migrate";

test("an organization's class that was left with no teacher goes to its owner", async () => {
  const all = readMigrations("prisma/migrations");
  const at = all.findIndex(({ name }) => name.endsWith("_give_untaught_classes_a_teacher"));
  const { url, stop } = await createTestDatabase(all.slice(0, at));
  onTestFinished(stop);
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
  await migrate(url, all.slice(0, at + 1));

  const rows = await query(url, `SELECT "classId", "personId", role FROM "ClassStaff" ORDER BY 1`);
  expect(rows.map(Object.values)).toEqual([
    ["empty", "owner", "teacher"],
    ["helped", "owner", "teacher"],
    ["taught", "teacher", "teacher"],
  ]);
});
