import { readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { expect, it } from "vitest";
import { openSchool } from "@/server/testing/school";

const school = await openSchool();
const { db, worker } = school.platform;

it("starts someone else's drill while a round on the largest card is still being made", async () => {
  const { students, classId } = await school.classroom();
  const { cardVersionId: starter } = await db.class.findUnique({ where: { id: classId } });
  const { cardId } = await db.cardVersion.findUnique({ where: { id: starter } });
  const text = readFileSync("src/engine/testing/largest.card", "utf8");
  const largest = await db.cardVersion.create({
    data: { cardId, number: 0, name: "Largest", text, createdAt: school.clock.now() },
  });
  await db.class.update({ where: { id: classId }, data: { cardVersionId: largest.id } });

  const start = (student, drill, cardVersionId) =>
    student.api.drills.start({ drill, level: 2, cardVersionId }).then(() => drill);
  const long = start(students[0], "what-would-you-throw", largest.id);
  const short = delay(200).then(() => start(students[1], "name-the-tile", starter));
  expect(await Promise.race([long, short])).toBe("name-the-tile");

  // The rest of the round would add only time.
  await Promise.allSettled([long, worker.stop()]);
});
