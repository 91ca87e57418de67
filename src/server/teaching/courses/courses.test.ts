import { describe, expect, it } from "vitest";
import { modelAnswer } from "@/engine/teaching/exercises/exercise";
import { lessonTasks } from "@/engine/teaching/lessons/lesson";
import { sampleOrganization } from "@/server/business/organizations/testing/sample-organization";
import { roundDriver, UNSURE } from "@/server/learning/drills/testing/answer-rounds";
import { findLesson } from "@/server/learning/lessons/lessons";
import { DAY, HOUR } from "@/server/platform/clock";
import { soloTable } from "@/server/play/tables/testing/own-tables";
import { openSchool } from "@/server/testing/school";
import { copyCoursePlanFor, ownCoursePlan, ownCoursePlans } from "./own-plans";
import { openCourse } from "./testing/course";

const school = await openSchool();
const { db } = school.platform;

async function newCourse(roster = ["Sample A", "Sample B"], setting) {
  const course = await openCourse(await school.teacher(), roster, setting);
  const { api, classId } = course;
  const stored = async () => (await api.courses.plan({ classId })).stored;
  return {
    ...course,
    stored,
    async edit(change) {
      const { plan, revision } = await stored();
      change(plan);
      return api.courses.savePlan({ classId, plan, revision });
    },
    signIn: (place) => school.student(course.students[place].code),
  };
}

async function setHandOf({ api }) {
  const arrangement = { racks: [["J", "J"], [], [], []], firstDraws: ["F"], withCharleston: true };
  const { id } = await api.setHands.arrange({
    title: "Two jokers",
    seat: 0,
    arrangement,
    cardSlug: "starter",
  });
  return { kind: "setHand", target: id };
}

const attach = (material) => (plan) => plan.meetings[0].blocks[0].materials.push(material);
const homeOf = async ({ api }) => (await api.courses.mine())[0];

describe("a class's plan", () => {
  it("is the teacher's own copy, and a stale window can't overwrite it", async () => {
    const { api, classId, stored, edit } = await newCourse();
    const stale = await stored();
    await edit((plan) => plan.meetings[0].blocks.reverse());
    await expect(api.courses.savePlan({ classId, ...stale })).rejects.toThrow(
      "changed in another window",
    );
    expect((await stored()).plan.meetings[0].blocks[0].title).toBe("Close");
    expect((await api.courses.shipped())[0].meetings[0].blocks[0].title).toBe("Welcome");
  });

  it("takes the teacher's own set hands only, and outlives one that is deleted", async () => {
    const { api, classId, teacher, edit } = await newCourse();
    await expect(edit(attach(await setHandOf(await school.teacher())))).rejects.toThrow(
      "couldn't find that set hand",
    );
    const own = await setHandOf(teacher);
    await edit(attach(own));
    const [list] = (await api.courses.printPack({ classId })).pullLists;
    expect(list.seats.map(({ rack }) => rack.length)).toEqual([14, 13, 13, 13]);
    expect(list.firstDraws[0]).toBe("F");

    await api.setHands.delete({ setHandId: own.target });
    await edit((plan) => (plan.title = "Still saves"));
    expect((await api.courses.printPack({ classId })).pullLists).toEqual([]);
  });

  it("comes along to next term's class, with no students or dates", async () => {
    const { api, classId, teacher, stored, edit } = await newCourse(undefined, {
      timeZone: "America/Denver",
      time: "13:30",
    });
    await edit(attach(await setHandOf(teacher)));
    const { id } = await api.courses.copyClass({ classId, name: "Sample Fall" });
    expect((await api.courses.plan({ classId: id })).stored.plan).toEqual((await stored()).plan);
    expect(await api.meetings.overview({ classId: id })).toMatchObject({
      meetings: [],
      students: [],
      suggested: { count: 4, time: "13:30", timeZone: "America/Denver", place: "Room 2" },
    });
  });

  it("keeps an organization's class with it next term, if the teacher is on its staff", async () => {
    const { owner, ours, openClass } = await sampleOrganization(school);
    const classId = await openClass("Sample Spring");
    const visiting = await school.teacher();
    await db.classStaff.create({ data: { classId, personId: visiting.id } });
    async function copyBy({ api }) {
      const { id } = await api.courses.copyClass({ classId, name: "Sample Fall" });
      return db.class.findUnique({ where: { id } });
    }
    expect(await copyBy(owner)).toMatchObject({ ...ours, teacherId: null });
    expect(await copyBy(visiting)).toMatchObject({ organizationId: null, teacherId: visiting.id });
  });

  it("says beforehand when a colleague's card can't come along", async () => {
    const { api, classId, teacher } = await newCourse();
    const { name, text } = await db.cardVersion.findFirst({ where: { card: { slug: "starter" } } });
    const card = { create: { slug: "sample-own", ownerId: teacher.id, kind: "original" } };
    await db.cardVersion.create({ data: { number: 1, name, text, card } });
    await api.classes.update({ classId, cardSlug: "sample-own" });
    const colleague = await school.teacher();
    await db.classStaff.create({ data: { classId, personId: colleague.id } });

    expect((await api.courses.plan({ classId })).nextTerm.cardSlug).toBe("sample-own");
    expect((await colleague.api.courses.plan({ classId })).nextTerm.cardSlug).toBeNull();
  });

  it("reaches another teacher only as a copy, without its set hands", async () => {
    const giver = await newCourse();
    const { api, classId, teacher, stored } = await newCourse();
    await giver.edit(attach(await setHandOf(giver.teacher)));
    const [original] = await ownCoursePlans(db, giver.teacher.id);
    await expect(api.courses.startPlan({ classId, from: original.id })).rejects.toThrow(
      "couldn't find that plan",
    );
    const copy = await copyCoursePlanFor(
      db,
      teacher.id,
      { ...(await ownCoursePlan(db, giver.teacher.id, original.id)), title: "A gift" },
      school.clock.now(),
    );
    await api.courses.startPlan({ classId, from: copy.id });
    const { plan } = await stored();
    expect([plan.title, plan.meetings[0].blocks[0].materials]).toEqual(["A gift", []]);
  });

  it("gives the projector the same questions each time", async () => {
    const { api, classId } = await newCourse();
    const { decks } = await api.courses.projector({ classId, number: 1 });
    expect(decks.map(({ href }) => href)).toEqual([
      "/lessons/tiles",
      "/drills/name-the-tile",
      "/lessons/groups",
      "/drills/joker-or-no-joker",
    ]);
    expect(decks[1].slides).toHaveLength(10);
    expect((await api.courses.projector({ classId, number: 1 })).decks).toEqual(decks);
    await expect(api.courses.projector({ classId, number: 5 })).rejects.toThrow(
      "couldn't find that meeting",
    );
  });
});

describe("homework", () => {
  it("is given at its meeting, and falls due at the next one that is on", async () => {
    const { signIn, cancel, move } = await newCourse();
    const student = await signIn(0);
    const due = async () =>
      (await homeOf(student)).homework.map(({ activity, due }) => `${activity.title}, ${due}`);
    expect(await due()).toEqual([
      "Joker or no joker, Tuesday, March 9",
      "Name the tile, Tuesday, March 9",
    ]);
    await cancel(2);
    expect(await due()).toEqual([
      "Joker or no joker, Tuesday, March 16",
      "Name the tile, Tuesday, March 16",
    ]);
    await move(1, { date: "2027-03-04" });
    expect(await due()).toEqual([]);
  });

  it("is done when the student has really done it", async () => {
    const { api, classId } = await newCourse(undefined, { dates: ["2027-06-01"] });
    const { player: student, playUntil } = await soloTable(school);
    await db.enrollment.create({
      data: {
        classId,
        personId: student.id,
        status: "active",
        managesSignIn: false,
        createdAt: school.clock.now(),
      },
    });
    const rounds = roundDriver(school);
    await rounds.finish(student, await rounds.start(student, "who-pays"));
    school.clock.advance(1000);
    const assignments = [
      { kind: "lesson", target: "groups" },
      { kind: "drill", target: "who-pays" },
      { kind: "daily" },
      { kind: "game" },
    ];
    for (const assignment of [...assignments, ...assignments]) {
      await api.courses.assignHomework({ classId, assignment, due: "2027-03-02" });
    }
    const done = async () => (await homeOf(student)).homework.map((each) => each.done);

    const round = await rounds.start(student, "who-pays");
    expect(await done(), "an old round, and one only begun").toEqual([false, false, false, false]);
    for (const { id: taskId, exercise } of lessonTasks(
      await findLesson(school.platform, "groups"),
    )) {
      await student.api.lessons.answer({
        slug: "groups",
        taskId,
        answer: { kind: "picked", picks: modelAnswer(exercise) },
      });
    }
    expect(await done()).toEqual([true, false, false, false]);
    await rounds.finish(student, round);
    await student.api.daily.answer({ date: "2027-03-02", answer: UNSURE });
    expect(await done()).toEqual([true, true, true, false]);
    await playUntil(({ view }) => view.result);
    expect(await done()).toEqual([true, true, true, true]);
    const [first] = (await api.courses.homework({ classId })).homework;
    expect([first.done.length, first.notDone]).toEqual([1, ["Sample A", "Sample B"]]);
  });

  it("can't be due on a day that has passed", async () => {
    const { api, classId } = await newCourse();
    await expect(
      api.courses.assignHomework({ classId, assignment: { kind: "daily" }, due: "2027-03-01" }),
    ).rejects.toThrow("That day has passed.");
  });
});

// Last, because it moves the clock by days.
it("shows a student the next meeting, the news, and a catch-up pack without the teacher's notes", async () => {
  const { api, classId, ids, mark, edit, signIn } = await newCourse();
  await edit((plan) => (plan.meetings[0].blocks[0].notes = "A private remark"));
  await api.courses.announce({ classId, text: "Bring <b>glasses</b>.\r\n\r\n\r\nAnd a pen." });
  await mark(1, [ids[0]]);
  const [came, missed] = [await signIn(0), await signIn(1)];
  expect(await homeOf(missed), "while the meeting is on").toMatchObject({
    next: { number: 1 },
    catchUps: [],
  });

  school.clock.advance(2 * HOUR);
  const home = await homeOf(missed);
  expect(home).toMatchObject({
    next: { title: "The card", when: "Tuesday, March 9, at 10:00 AM EST", place: "Room 2" },
    announcements: [{ text: "Bring <b>glasses</b>.\n\nAnd a pen." }],
    catchUps: [{ title: "Tiles and turns", day: "Tuesday, March 2" }],
  });
  expect(home.catchUps[0].covered.map(({ href }) => href)).toContain("/lessons/tiles");
  expect(JSON.stringify(home)).not.toContain("A private remark");
  expect((await homeOf(came)).catchUps).toEqual([]);
  expect(await api.courses.printPack({ classId })).toMatchObject({
    number: 2,
    lastDay: "March 23, 2027",
    catchUps: [{ student: { name: "Sample B" }, handout: { number: 1 } }],
  });

  school.clock.advance(7 * DAY);
  expect((await homeOf(came)).homework.map(({ late }) => late)).toEqual([true, true, false, false]);
  await api.students.remove({ classId, personId: came.id });
  expect(await came.api.courses.mine()).toEqual([]);
});
