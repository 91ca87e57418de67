import type { fillSchoolToSize } from "./fill";

type People = Awaited<ReturnType<typeof fillSchoolToSize>>;

/** For each dashboard: makes the calls that its page makes, and gives the rows that it shows. */
export const DASHBOARDS: Record<string, (people: People) => Promise<number>> = {
  async "Teacher: classes"({ teacher }) {
    await teacher.organizations.mine();
    return (await teacher.classes.list()).rows.length;
  },
  async "Teacher: students"({ teacher, classId }) {
    await teacher.classes.heading({ classId });
    return (await teacher.classes.overview({ classId })).students.length;
  },
  async "Teacher: class map"({ teacher, classId }) {
    return (await teacher.progress.ofClass({ classId })).students.length;
  },
  async "Teacher: one student"({ teacher, classId, personId }) {
    const { skills, homework, results, forTeachers } = await teacher.progress.ofStudent({
      classId,
      personId,
    });
    return skills.length + homework.length + results.rows.length + forTeachers!.otherClasses.length;
  },
  async "Teacher: inbox"({ teacher, classId }) {
    return (await teacher.questions.ofClass({ classId })).waiting.rows.length;
  },
  async "Teacher: meetings"({ teacher, classId }) {
    await teacher.courses.homework({ classId });
    return (await teacher.meetings.overview({ classId })).students.length;
  },
  async "Teacher: attendance"({ teacher, classId, meetingId }) {
    const { roll, makeUps } = await teacher.meetings.get({ classId, meetingId });
    return roll.length + makeUps.length;
  },
  async "Teacher: live room"({ teacher, classId }) {
    await teacher.room.hands({ classId });
    return (await teacher.room.get({ classId, shareSafe: false })).students.length;
  },
  async "Student: home"({ student }) {
    await student.accounts.handover();
    await student.foursomes.own();
    const [course] = await student.courses.mine();
    const { lessons, classes } = await student.students.home();
    return course!.homework.length + lessons.length + classes[0]!.tables.length;
  },
  async "Student: review"({ student }) {
    await student.review.today();
    return 1;
  },
  async "Student: tables"({ student }) {
    return (await student.tables.mine()).length;
  },
  async "Organization: members"({ teacher, organizationId }) {
    await teacher.organizations.overview({ organizationId });
    return (await teacher.licenses.members({ organizationId })).rows.length;
  },
  async "Organization: classes"({ teacher, organizationId }) {
    await teacher.organizations.staff({ organizationId });
    return (await teacher.organizations.classes({ organizationId })).length;
  },
  async "Organization: report"({ teacher, organizationId }) {
    return (await teacher.organizations.report({ organizationId })).people.length;
  },
  async "Affiliate: ledger"({ teacher }) {
    return (await teacher.affiliates.ledger())!.entries.length;
  },
  async "Operator: orders"({ teacher }) {
    const { waiting, unpaid, decided } = await teacher.operator.orders();
    return waiting.length + unpaid.length + decided.length;
  },
  async "Operator: affiliates"({ teacher }) {
    return (await teacher.affiliates.program()).affiliates.length;
  },
  async "Operator: accounts"({ teacher }) {
    return (await teacher.operator.findAccounts({ query: "sample" })).accounts.length;
  },
  async "Operator: listings"({ teacher }) {
    await teacher.directory.banned();
    const { reported, others } = await teacher.market.toReview({ query: "" });
    return reported.length + others.length;
  },
  async "Operator: jobs"({ teacher }) {
    return (await teacher.operator.failedJobs()).rows.length;
  },
  async "Operator: events"({ teacher }) {
    return (await teacher.billing.failedEvents()).rows.length;
  },
  async "Operator: audit log"({ teacher }) {
    return (await teacher.operator.auditLog({ page: 1 })).entries.length;
  },
};
