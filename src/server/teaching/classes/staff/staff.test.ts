import { describe, expect, it } from "vitest";
import { DAY } from "@/server/platform/clock";
import { importAs } from "@/server/play/replays/testing/records";
import { linkIn } from "@/server/testing/mailbox";
import { openSchool, PASSWORD } from "@/server/testing/school";
import { giveToOrganization } from "../testing/owners";
import { newStaff, tokenIn } from "../testing/staff";

const school = await openSchool();

const FORBIDDEN = { code: "FORBIDDEN" };
const NOT_FOUND = { code: "NOT_FOUND" };

describe("an invitation to the staff", () => {
  it("comes by mail, works once, and makes a learner a co-teacher", async () => {
    const { teacher, classId } = await school.classroom([]);
    const email = "co-teacher@example.org";
    await teacher.api.staff.invite({ classId, address: email, role: "teacher" });
    await school.runJobs();
    const token = tokenIn(linkIn(await school.mailbox.next(email)));

    const member = school.visitor();
    expect(await member.api.staff.invitation({ token })).toMatchObject({
      className: "Sample Class",
    });
    await expect(teacher.api.staff.accept({ token })).rejects.toThrow(/staff already/);
    await member.enter(
      member.api.accounts.signUp({ name: "Sample Co", email, password: PASSWORD, role: "learner" }),
    );
    await member.api.staff.accept({ token });
    expect(await member.api.students.add({ classId, text: "Sample A" })).toEqual({ added: 1 });
    await expect((await school.teacher()).api.staff.accept({ token })).rejects.toMatchObject(
      NOT_FOUND,
    );
  });

  it("ends when it is withdrawn, replaced or two weeks old", async () => {
    const { teacher, classId } = await school.classroom([]);
    const { staff } = teacher.api;
    const invite = async (address) =>
      tokenIn((await staff.invite({ classId, address, role: "helper" })).link);
    const isOpen = async (token) => (await staff.invitation({ token })) !== null;
    const tokens = [await invite("a@example.org"), await invite("b@example.org")];
    tokens.push(await invite("b@example.org"));
    const [{ id: invitationId }] = (await staff.list({ classId })).invitations;
    await staff.withdraw({ classId, invitationId });

    expect(await Promise.all(tokens.map(isOpen))).toEqual([false, false, true]);
    school.clock.advance(14 * DAY);
    expect(await isOpen(tokens[2])).toBe(false);
  });
});

describe("the staff", () => {
  it("shows a helper progress, but no code, contact or note, and allows no change", async () => {
    const room = await school.classroom(["Sample A, a@example.org", "Sample Z, 555-0199"]);
    const { teacher, classId, students } = room;
    const member = { classId, personId: students[0].id };
    await teacher.api.students.addNote({ ...member, text: "Hard of hearing" });
    await students[0].api.questions.ask({
      replayId: await importAs(students[0]),
      moveIndex: 0,
      classId,
    });
    const asker = { classId, personId: (await school.teacher()).id, createdAt: school.clock.now() };
    await school.platform.db.enrollment.create({
      data: { ...asker, status: "waiting", managesSignIn: false },
    });
    await school.platform.db.placeRequest.create({
      data: { ...asker, contact: "555-0142", note: "I need a ride" },
    });
    const { api, id: helperId } = await newStaff(school, room, "helper");

    const seen = JSON.stringify([
      await api.classes.overview({ classId }),
      await api.classes.signInCards({ classId }),
      await api.progress.ofStudent(member),
      await api.meetings.overview({ classId }),
      await api.progress.ofClass({ classId }),
    ]);
    const [{ code }] = (await room.overview()).students;
    expect(seen).toContain("Sample A");
    for (const secret of [code, "a@example.org", "555-0199", "hearing", "555-0142", "a ride"])
      expect(seen).not.toContain(secret);

    for (const attempt of [
      () => api.students.add({ classId, text: "Sample B" }),
      () => api.students.remove(member),
      () => api.students.reissueCode(member),
      () => api.students.handOver(member),
      () => api.students.addNote({ ...member, text: "A note" }),
      () => api.classes.update({ classId, name: "Other" }),
      () => api.classes.setArchived({ classId, archived: true }),
      () => api.progress.export({ classId, what: "students" }),
      () => api.progress.makeWarmUp({ classId }),
      () => api.staff.invite({ classId, address: "x@example.org", role: "teacher" }),
      () => api.staff.setRole({ classId, personId: helperId, role: "teacher" }),
      () => api.staff.remove({ classId, personId: teacher.id }),
    ]) {
      await expect(attempt(), String(attempt)).rejects.toMatchObject(FORBIDDEN);
    }
    const [{ id: questionId }] = (await api.questions.ofClass({ classId })).waiting.rows;
    await expect(api.questions.reply({ questionId, reply: "Yes" })).rejects.toMatchObject(
      NOT_FOUND,
    );

    await api.staff.remove({ classId, personId: helperId });
    await expect(api.classes.heading({ classId })).rejects.toMatchObject(NOT_FOUND);
  });

  it("always keeps the teacher who made the class", async () => {
    const room = await school.classroom([]);
    const { staff } = (await newStaff(school, room, "teacher")).api;
    const owner = { classId: room.classId, personId: room.teacher.id };
    await expect(staff.remove(owner)).rejects.toThrow(/always stays/);
    await expect(staff.setRole({ ...owner, role: "helper" })).rejects.toThrow(/always stays/);
  });
});

describe("moving a student", () => {
  it("keeps progress, notes and one license, and the code can still be reissued", async () => {
    const { db } = school.platform;
    const { teacher, classId, students } = await school.classroom(["Sample A"]);
    const { id: toClassId } = await teacher.api.classes.create({ name: "B", cardSlug: "starter" });
    const organizationId = await giveToOrganization(school, [classId, toClassId]);
    await db.license.create({
      data: { organizationId, personId: students[0].id, givenAt: school.clock.now() },
    });
    const [{ id: personId, api }] = students;
    await api.placement.start({ background: "never" });
    await teacher.api.students.addNote({ classId, personId, text: "Left-handed" });
    await teacher.api.students.move({ classId, personId, toClassId });
    expect(await db.license.count({ where: { organizationId } })).toBe(1);
    expect(await db.enrollment.count({ where: { personId, status: "active" } })).toBe(1);
    await teacher.api.classes.setArchived({ classId, archived: true });

    const moved = { classId: toClassId, personId };
    await teacher.api.students.reissueCode(moved);
    const report = await teacher.api.progress.ofStudent(moved);
    expect(report).toMatchObject({
      placement: { finished: true },
      forTeachers: { notes: [{ text: "Left-handed", authorName: "Sample Teacher" }] },
    });
    expect((await school.student(report.code)).id).toBe(personId);
  });

  it("never takes an organization's hold on a student's code into a teacher's own class", async () => {
    const { teacher, classId, students } = await school.classroom(["Sample A"]);
    const { id: toClassId } = await teacher.api.classes.create({ name: "B", cardSlug: "starter" });
    await giveToOrganization(school, [classId]);
    await expect(
      teacher.api.students.move({ classId, personId: students[0].id, toClassId }),
    ).rejects.toThrow("only between its classes");
  });

  it("leaves the student on the roster of a class that has ended", async () => {
    const { teacher, classId, students, overview } = await school.classroom(["Sample A"]);
    await teacher.api.classes.setArchived({ classId, archived: true });
    const { id: toClassId } = await teacher.api.classes.create({ name: "B", cardSlug: "starter" });
    const move = { classId, personId: students[0].id, toClassId };
    await teacher.api.students.move(move);
    expect((await overview()).students).toHaveLength(1);
    await expect(teacher.api.students.move(move)).rejects.toThrow(/in B already/);
  });

  it("is only into a class that the caller teaches too", async () => {
    const { teacher, classId, students } = await school.classroom(["Sample A"]);
    const { classId: toClassId } = await school.classroom([]);
    await expect(
      teacher.api.students.move({ classId, personId: students[0].id, toClassId }),
    ).rejects.toMatchObject(NOT_FOUND);
  });
});

describe("handing an account over", () => {
  async function handedOver() {
    const room = await school.classroom(["Sample A"]);
    const [{ id: personId, code }] = (await room.overview()).students;
    const member = { classId: room.classId, personId };
    await room.teacher.api.students.handOver(member);
    return { ...room, member, code, accounts: room.students[0].api.accounts };
  }

  it("ends the teacher's power over the code, even if the student is added again", async () => {
    const { teacher, classId, member, overview } = await handedOver();
    await teacher.api.students.remove(member);
    await teacher.api.students.add({ classId, text: "Sample A" });
    expect((await overview()).students).toMatchObject([{ id: member.personId, code: null }]);
    await expect(teacher.api.students.reissueCode(member)).rejects.toThrow(/account of her own/);
  });

  it("lets the student take a code that the teacher has never seen", async () => {
    const { accounts, code: old, member } = await handedOver();
    const onTeachersDevice = await school.student(old);
    const { code } = await accounts.takePrivateCode();

    expect(await accounts.handover()).toEqual({ codeIsPrivate: true });
    expect(await onTeachersDevice.api.accounts.me()).toBeNull();
    await expect(school.student(old)).rejects.toThrow(/don't know that code/);
    expect((await school.student(code)).id).toBe(member.personId);
  });

  it("lets the student trade the code for a password, at an address that is free", async () => {
    const { teacher, accounts, code, member } = await handedOver();
    await expect(
      accounts.takePassword({ email: teacher.email, password: PASSWORD }),
    ).rejects.toThrow(/already signs in/);
    const credentials = { email: "graduate@example.org", password: PASSWORD };
    await accounts.takePassword(credentials);

    await expect(school.student(code)).rejects.toThrow(/don't know that code/);
    const laptop = school.visitor();
    await laptop.enter(laptop.api.accounts.signInWithPassword(credentials));
    expect(laptop.id).toBe(member.personId);
  });
});
