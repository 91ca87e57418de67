import { expect, it } from "vitest";
import { openSchool } from "@/server/testing/school";
import { openCourse } from "@/server/teaching/courses/testing/course";

const school = await openSchool({ billing: true });
const { db } = school.platform;

it("puts an affiliate link on a teacher's handouts only while the teacher is approved", async () => {
  const { api, classId, teacher } = await openCourse(await school.teacher(), ["Sample A"]);
  const link = () => api.affiliates.handoutLink({ classId });
  const { id } = await db.affiliate.create({
    data: {
      personId: teacher.id,
      status: "applied",
      code: "SAMPLE",
      audience: "",
      payTo: "",
      appliedAt: school.clock.now(),
    },
  });
  expect(await link()).toBeNull();
  await db.affiliate.update({ where: { id }, data: { status: "approved" } });
  expect(await link()).toMatchObject({
    url: "http://localhost:3000/with/SAMPLE",
    qrCode: expect.stringMatching(/^data:image\//),
  });
});
