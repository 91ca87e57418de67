import { expect, it } from "vitest";
import { openSchool } from "@/server/testing/school";
import { openCourse } from "../testing/course";

const school = await openSchool();

it("gives each student a meeting's time on their own clock too, where that differs", async () => {
  const zones = ["America/Toronto", "America/Los_Angeles", "Asia/Tokyo", undefined];
  const addresses = zones.map((_, at) => `reader${at}@example.org`);
  const roster = addresses.map((address, at) => `Sample ${"ABCD"[at]}, ${address}`);
  const course = await openCourse(await school.teacher(), roster);
  for (const [at, timeZone] of zones.entries()) {
    const student = await school.student(course.students[at].code);
    await student.api.accounts.update({ timeZone });
  }
  await course.cancel(2);
  await school.runJobs();

  const letters = await Promise.all(addresses.map((address) => school.mailbox.next(address)));
  expect(letters.map(({ text }) => text.match(/, on (.*), is canceled/)[1])).toEqual([
    "Tuesday, March 9, at 10:00 AM EST",
    "Tuesday, March 9, at 10:00 AM EST (7:00 AM PST for you)",
    "Tuesday, March 9, at 10:00 AM EST (Wednesday, March 10, at 12:00 AM GMT+9 for you)",
    "Tuesday, March 9, at 10:00 AM EST",
  ]);
});
