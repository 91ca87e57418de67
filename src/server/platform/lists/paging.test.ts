import { expect, it } from "vitest";
import { openSchool } from "@/server/testing/school";
import { SECOND } from "../clock";
import { mailJob } from "../mail/mail-job";
import { readPage, rowsIn } from "./paging";

const school = await openSchool({ billing: true });
const { db, pool } = school.platform;
const operator = await school.operator();
const { teacher, students, classId } = await school.classroom();
const now = school.clock.now();

/** More than any list once held. They are made at one moment, so that only a tie-break orders them. */
const COUNT = 501;

function many(row, count = COUNT) {
  return Array.from({ length: count }, (_, index) => row(`sample-${index}`, index));
}

/** Turns every page, and expects to have met each of the samples once. */
async function expectWhole(read, { count = COUNT, idOf = ({ id }) => id } = {}) {
  const ids = [];
  for (let page = 1, hasMore = true; hasMore; page++) {
    const { rows, paging } = await read(page);
    expect(paging.page).toBe(page);
    expect(rows.length).toBeLessThanOrEqual(50);
    ids.push(...rows.map(idOf).filter((id) => id.startsWith("sample-")));
    hasMore = paging.hasMore;
  }
  expect(ids.sort()).toEqual(many((id) => id, count).sort());
}

function named(answer, rows, paging = "paging") {
  return answer.then((all) => ({ rows: all[rows], paging: all[paging] }));
}

it("offers no next page after a full last one, and gives the first for one past the end", async () => {
  const pageOf = (page) => readPage(page, (range) => rowsIn([1, 2, 3, 4], range), 2);
  expect(await pageOf(2)).toEqual({ rows: [3, 4], paging: { page: 2, hasMore: false } });
  expect(await pageOf(3)).toEqual({ rows: [1, 2], paging: { page: 1, hasMore: true } });
});

it("pages a teacher's classes, and offers them all in a menu", async () => {
  const { cardVersionId } = await db.class.findUnique({ where: { id: classId } });
  await db.class.createMany({
    data: many((id) => ({
      id,
      name: id,
      joinCode: id,
      teacherId: teacher.id,
      cardVersionId,
      createdAt: now,
    })),
  });
  await db.classStaff.createMany({ data: many((id) => ({ classId: id, personId: teacher.id })) });

  await expectWhole((page) => teacher.api.classes.list({ page }));
  const [{ classes }] = await teacher.api.directory.mine();
  expect(classes).toHaveLength(COUNT + 1);
  expect((await teacher.api.cards.page({ slug: "starter" })).classes).toHaveLength(COUNT + 1);
});

it("pages announcements, for the teacher and for a student", async () => {
  const count = 23;
  await db.announcement.createMany({
    data: many((id) => ({ id, classId, text: id, createdAt: now }), count),
  });
  const overview = (page) => teacher.api.meetings.overview({ classId, page });
  const course = (page) => students[0].api.courses.mine({ page }).then(([first]) => first);
  for (const read of [overview, course]) {
    await expectWhole((page) => named(read(page), "announcements", "announcementPaging"), {
      count,
    });
  }
});

it("pages a person's devices", async () => {
  const expiresAt = new Date(now.getTime() + SECOND);
  await db.session.createMany({
    data: many((id) => ({
      id,
      personId: teacher.id,
      device: "A sample",
      createdAt: now,
      expiresAt,
    })),
  });
  await expectWhole((page) => teacher.api.accounts.sessions({ page }));
});

it("pages the operator's accounts and affiliates' applications", async () => {
  await db.person.createMany({ data: many((id) => ({ id, name: id })) });
  await db.affiliate.createMany({
    data: many((id) => ({
      id,
      personId: id,
      status: "applied",
      audience: "",
      payTo: "",
      appliedAt: now,
    })),
  });
  await expectWhole((page) =>
    named(operator.api.operator.findAccounts({ query: "", page }), "accounts"),
  );
  await expectWhole((page) => named(operator.api.affiliates.program({ page }), "affiliates"));
});

it("pages Stripe's failed events", async () => {
  await db.stripeEvent.createMany({
    data: many((id) => ({ id, type: "sample", failures: 1, receivedAt: now })),
  });
  await expectWhole((page) => operator.api.billing.failedEvents({ page }));
});

it("pages failed jobs, and retries the oldest of them", async () => {
  await pool.query(
    `INSERT INTO pgboss.job (name, state, completed_on, output)
     SELECT $2, 'failed', now() - n * interval '1 second', json_build_object('message', 'sample-' || n)
     FROM generate_series(0, $1::int - 1) n`,
    [COUNT, mailJob.name],
  );
  const read = (page) => operator.api.operator.failedJobs({ page });
  await expectWhole(read, { idOf: ({ problem }) => problem });
  const [{ id: jobId }] = (await read(11)).rows;
  await operator.api.operator.retryJob({ jobId });
  expect((await read(10)).paging.hasMore).toBe(false);
});

it("pages the listings to review, and one listing's reports", async () => {
  const count = 51;
  const listing = {
    kind: "card",
    authorId: teacher.id,
    description: "",
    publishedAt: now,
  };
  await db.listing.createMany({
    data: many((id) => ({ ...listing, id, sourceId: id, title: id }), count),
  });
  const toReview = (pages) => operator.api.market.toReview({ query: "", ...pages });
  await expectWhole((othersPage) => named(toReview({ othersPage }), "others", "othersPaging"), {
    count,
  });

  const listingId = "sample-0";
  await db.listingReport.createMany({
    data: many((id) => ({ id, listingId, reason: id, createdAt: now }), count),
  });
  const reported = (reportsPage) =>
    toReview({ listingId, reportsPage }).then(({ reported }) => reported[0]);
  await expectWhole((page) => named(reported(page), "reports", "reportPaging"), { count });
});
