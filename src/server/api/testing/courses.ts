import { openCourse, SETTING } from "@/server/teaching/courses/testing/course";

/** A course under way, another whose student has a meeting to make up, and one not yet begun. */
export async function courses(teacher) {
  const running = await openCourse(teacher, ["Sample A", "Sample B"]);
  const other = await openCourse(teacher, ["Sample C", "Sample D"]);
  const { api, classId, at } = running;
  await other.mark(1, [other.ids[0]]);
  await api.meetings.addWalkIn({ ...at(1), name: "Sample Walker", presence: "inRoom" });
  await api.meetings.seat({ ...at(2), oddOnes: "fives" });
  await api.courses.announce({ classId, text: "Sample news" });
  await api.courses.assignHomework({ classId, assignment: { kind: "daily" }, due: "2099-01-01" });
  return {
    ...running,
    other,
    unbegun: await openCourse(teacher, ["Sample E"]),
    stored: (await api.courses.plan({ classId })).stored,
    walkInId: (await api.meetings.get(at(1))).roll.at(-1).personId,
    announcementId: (await running.overview()).announcements[0].id,
    homeworkId: (await api.courses.homework({ classId })).homework.at(-1).id,
  };
}

export const COURSES_FOR_ANYONE = ["courses.shipped", "meetings.calendar"];

export const COURSES_FOR_ANY_PERSON = { "courses.mine": () => undefined };

const inClass =
  (more = () => ({})) =>
  ({ course }) => ({ classId: course.classId, ...more(course) });
const atMeeting =
  (number, more = () => ({})) =>
  ({ course }) => ({ ...course.at(number), ...more(course) });
const quietly = { tell: false, reason: "" };

export const COURSES_FOR_THE_TEACHER = {
  "courses.plan": inClass(),
  "courses.savePlan": inClass(({ stored }) => stored),
  "courses.startPlan": inClass(() => ({ from: "one-evening" })),
  "courses.copyClass": inClass(() => ({ name: "Sample Next Term" })),
  "courses.homework": inClass(),
  "courses.assignHomework": inClass(() => ({ assignment: { kind: "game" }, due: "2099-01-01" })),
  "courses.removeHomework": inClass(({ homeworkId }) => ({ homeworkId })),
  "courses.announce": inClass(() => ({ text: "More sample news" })),
  "courses.removeAnnouncement": inClass(({ announcementId }) => ({ announcementId })),
  "courses.printPack": inClass(),
  "affiliates.handoutLink": inClass(),
  "courses.projector": inClass(() => ({ number: 1 })),
  "meetings.overview": inClass(),
  "meetings.get": atMeeting(1),
  "meetings.addDates": inClass(() => ({ ...SETTING, dates: ["2099-01-06"], timeZone: "UTC" })),
  "meetings.sendDates": inClass(),
  "meetings.renewCalendar": inClass(),
  "meetings.move": atMeeting(3, () => ({
    ...SETTING,
    ...quietly,
    date: "2027-03-17",
    laterOnesToo: false,
  })),
  "meetings.cancel": atMeeting(4, () => quietly),
  "meetings.mark": atMeeting(1, ({ ids }) => ({ personIds: ids, presence: "online" })),
  "meetings.addWalkIn": atMeeting(1, () => ({ name: "Sample Caller", presence: "inRoom" })),
  "meetings.enrollWalkIn": inClass(({ walkInId }) => ({ personId: walkInId })),
  "meetings.addMakeUp": atMeeting(1, ({ other }) => ({
    personId: other.ids[1],
    missedId: other.at(1).meetingId,
    presence: "inRoom",
  })),
  "meetings.seat": atMeeting(1, () => ({ oddOnes: "threes" })),
  "meetings.moveToSeat": atMeeting(2, ({ ids }) => ({ personId: ids[0], table: 0, seat: 3 })),
  "meetings.saveWishes": inClass(({ ids }) => ({ wishes: { together: [ids], fixed: [] } })),
  "meetings.clearDates": ({ course }) => ({ classId: course.unbegun.classId }),
};
