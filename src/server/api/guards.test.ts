import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { sampleOrganization } from "@/server/business/organizations/testing/sample-organization";
import { MOST_STREAMS } from "@/server/platform/procedures/costs";
import { openCourse } from "@/server/teaching/courses/testing/course";
import { openSchool } from "@/server/testing/school";

const school = await openSchool();
const { db, limits, mailer } = school.platform;

const TOO_FAST = { code: "TOO_MANY_REQUESTS" };

async function opened(subscribing) {
  const stream = (await subscribing)[Symbol.asyncIterator]();
  expect((await stream.next()).done).toBe(false);
  return stream;
}

describe("a costly call", async () => {
  const { teacher, classId } = await school.classroom([]);
  const { api } = teacher;
  const another = await school.teacher();

  it.each([
    ["filesRead", 100, () => api.students.preview({ classId, text: "Sample A" })],
    ["filesWritten", 60, () => api.progress.export({ classId, what: "skills" })],
  ])("is refused past the %s limit of %i", async (limit, points, call) => {
    await limits.spend(limit, teacher.id, points - 1);
    await call();
    await expect(call()).rejects.toMatchObject(TOO_FAST);
  });

  it("that makes something is limited for a guest too", async () => {
    const guest = await school.guest();
    const start = () => guest.api.placement.start({ background: "never" });
    await limits.spend("thingsMade", guest.id, 299);
    await start();
    await expect(start()).rejects.toMatchObject(TOO_FAST);
  });

  it("counts though its input is bad, and only against whoever made it", async () => {
    await limits.spend("analyses", teacher.id, 119);
    await expect(api.setHands.ask({})).rejects.toMatchObject({ code: "BAD_REQUEST" });
    await expect(api.setHands.ask({})).rejects.toMatchObject(TOO_FAST);
    await expect(another.api.setHands.ask({})).rejects.toMatchObject({ code: "BAD_REQUEST" });
  });

  it("counts each letter of a notice", async () => {
    const roster = ["Sample A, a@example.org", "Sample B, b@example.org"];
    const course = await openCourse(another, roster);
    await limits.spend("lettersToClasses", another.id, 1499);
    await expect(
      course.api.courses.announce({ classId: course.classId, text: "Hello" }),
    ).rejects.toThrow("as many as one day allows");
  });
});

describe("a stream", () => {
  it("is ended when it is the oldest of too many", async () => {
    const { teacher, tableId } = await school.classroom([]);
    const streams = [];
    for (let count = 0; count <= MOST_STREAMS; count++)
      streams.push(await opened(teacher.api.tables.watch({ tableId })));

    expect((await streams[0].next()).done).toBe(true);
    await teacher.api.tables.sit({ tableId, position: 0 });
    expect((await streams[1].next()).done).toBe(false);
    await Promise.all(streams.map((stream) => stream.return()));
  });

  it.each([
    ["signs out", "UNAUTHORIZED", ({ api }) => api.accounts.signOut()],
    [
      "leaves the staff",
      "NOT_FOUND",
      ({ id }, { teacher, classId }) => teacher.api.staff.remove({ classId, personId: id }),
    ],
  ])("of the live room ends when the teacher %s", async (_, code, loseAccess) => {
    const room = await school.classroom([]);
    const { classId } = room;
    const helper = await school.teacher();
    await db.classStaff.create({ data: { classId, personId: helper.id, role: "helper" } });
    const stream = await opened(helper.api.room.watch({ classId, shareSafe: false }));

    await loseAccess(helper, room);
    await room.teacher.api.room.pause({ classId, paused: true });
    await expect(stream.next()).rejects.toMatchObject({ code });
  });
});

describe("what someone types stays text", async () => {
  const name = '=A1,"<b>x</b>"\r\nBcc: other@example.org\r\nEND:VEVENT';
  const asKept = name.replaceAll("\r\n", " ");
  const course = await openCourse(await school.teacher(), ["Sample A, text@example.org"], {
    place: name,
  });
  const { api, classId, ids } = course;
  await api.classes.update({ classId, name });
  await api.students.correct({
    classId,
    personId: ids[0],
    name,
    email: "text@example.org",
    phone: null,
  });

  it("in a notice's subject and body", async () => {
    const text = "<b>Bring a snack</b>\n.\nRCPT TO:<other@example.org>";
    await api.courses.announce({ classId, text });
    await school.runJobs();
    const mail = await school.mailbox.next("text@example.org");
    expect(mail.subject).toBe(`${asKept}: a note from Sample Teacher`);
    expect(mail.text).toContain(text);
    expect(mail.html).toBe(false);
    expect(school.mailbox.unread.map(({ to }) => to)).not.toContain("other@example.org");
  });

  it("in a subject that still has its line breaks", async () => {
    await mailer.send({ to: "raw@example.org", subject: name, text: "Hello" });
    expect((await school.mailbox.next("raw@example.org")).subject).toBe(asKept);
  });

  it("in the calendar", async () => {
    const key = (await course.overview()).calendarAddress.split("/").at(-2);
    const lines = (await api.meetings.calendar({ key })).replaceAll("\r\n ", "").split("\r\n");
    expect(lines.filter((line) => line === "END:VEVENT")).toHaveLength(4);
    expect(lines).toContain(`LOCATION:${asKept.replace(",", "\\,")}`);
  });

  it("in a CSV file and its name", async () => {
    const { csv, fileName } = await api.progress.export({ classId, what: "students" });
    expect(Papa.parse(csv).data[1].slice(0, 2)).toEqual([`'${asKept}`, "text@example.org"]);
    expect(fileName).toMatch(/^[\w-]+\.csv$/);
  });
});

it("records who downloads other people's details", async () => {
  const { owner, ours, openClass } = await sampleOrganization(school);
  const classId = await openClass("Sample Class", []);
  await owner.api.progress.export({ classId, what: "students" });
  await owner.api.organizations.reportFile({ ...ours, file: "people", month: "2027-03" });
  const entries = await db.auditEntry.findMany({ where: ours, orderBy: { id: "asc" } });
  expect(entries.slice(-2)).toMatchObject([
    { actorId: owner.id, summary: "Downloaded the students file of Sample Class" },
    { actorId: owner.id, summary: "Downloaded people-2027-03.csv" },
  ]);
});
