import { describe, expect, it } from "vitest";
import { openSchool } from "@/server/testing/school";
import { mailAbout, sampleOrganization } from "./testing/sample-organization";

const school = await openSchool();
const { db } = school.platform;

const deleteAccount = ({ api }) => api.privacy.deleteAccount({ confirmation: "DELETE" });

async function inviteToClass(teacher, classId, address) {
  const { link } = await teacher.api.staff.invite({ classId, address, role: "teacher" });
  return new URL(link).searchParams.get("token");
}

async function coTeacherOf(teacher, classId) {
  const person = await school.teacher("Sample Co-teacher");
  await person.api.staff.accept({ token: await inviteToClass(teacher, classId, person.email) });
  return person;
}

describe("a class whose only teacher goes", () => {
  it.each([
    ["deletes the account", (_, teacher) => deleteAccount(teacher)],
    ["leaves", ({ ours }, teacher) => teacher.api.organizations.leave(ours)],
    [
      "is removed",
      ({ owner, ours }, { id }) => owner.api.organizations.removeStaff({ ...ours, personId: id }),
    ],
  ])("passes to the owner, who is told, when the teacher %s", async (_, go) => {
    const center = await sampleOrganization(school);
    const { owner, ours } = center;
    const teacher = await center.hire("teacher");
    await center.openClass("Sample Alone", ["Sample Student"], teacher);
    await coTeacherOf(teacher, await center.openClass("Sample Shared", [], teacher));

    await go(center, teacher);
    expect(await owner.api.organizations.classes(ours)).toMatchObject([
      { name: "Sample Alone", archived: false, students: 1, teachers: ["Sample Director"] },
      { name: "Sample Shared", teachers: ["Sample Co-teacher"] },
    ]);
    const { text } = await mailAbout(school, owner.email, "needs a teacher");
    expect(text).toContain("Sample Alone");
    expect(text).not.toContain("Sample Shared");
  });

  it("passes to the owner from a co-teacher who was never on the organization's staff", async () => {
    const center = await sampleOrganization(school);
    const teacher = await center.hire("teacher");
    const outsider = await coTeacherOf(teacher, await center.openClass("Sample", [], teacher));
    await teacher.api.organizations.leave(center.ours);
    await deleteAccount(outsider);
    expect(await center.owner.api.organizations.classes(center.ours)).toMatchObject([
      { teachers: ["Sample Director"] },
    ]);
  });

  it("ends, if it belonged to a teacher who had already gone", async () => {
    const teacher = await school.teacher();
    const { id: classId } = await teacher.api.classes.create({ name: "Own", cardSlug: "starter" });
    const coTeacher = await coTeacherOf(teacher, classId);
    await deleteAccount(teacher);
    await coTeacher.api.classes.setArchived({ classId, archived: false });
    await deleteAccount(coTeacher);
    expect((await db.class.findUnique({ where: { id: classId } })).archivedAt).not.toBeNull();
  });
});

describe("an invitation that is opened from another address", () => {
  it("makes no administrator, and still works for the one invited, of whom the owner hears", async () => {
    const center = await sampleOrganization(school);
    const [invited, other] = [await school.teacher("Sample Invited"), await school.teacher()];
    const token = await center.invite(invited, "administrator");
    await expect(other.api.organizations.accept({ token })).rejects.toThrow(
      `is for ${invited.email}`,
    );
    expect(await other.api.organizations.mine()).toEqual([]);

    await invited.api.organizations.accept({ token });
    const { text } = await mailAbout(school, center.owner.email, "Sample Invited has joined");
    expect(text).toContain("an administrator");
  });

  it("makes a teacher, and tells the owner and the address that was invited", async () => {
    const center = await sampleOrganization(school);
    const [invited, other] = [await school.teacher(), await school.teacher("Sample Other")];
    await other.api.organizations.accept({ token: await center.invite(invited, "teacher") });
    for (const { email } of [center.owner, invited]) {
      const { text } = await mailAbout(school, email, "Sample Other has joined");
      expect(text).toContain(`sent to ${invited.email}`);
      expect(text).toContain(other.email);
    }
  });

  it("is told of in the same way when it was to one class", async () => {
    const [teacher, other] = [await school.teacher(), await school.teacher("Sample Other")];
    const { id: classId } = await teacher.api.classes.create({ name: "Own", cardSlug: "starter" });
    const token = await inviteToClass(teacher, classId, "meant@example.org");
    await other.api.staff.accept({ token });
    for (const email of [teacher.email, "meant@example.org"]) {
      const { text } = await mailAbout(school, email, "Sample Other has joined");
      expect(text).toContain("sent to meant@example.org");
    }
  });
});
