import { expect, it } from "vitest";
import {
  changeTo,
  listCard,
  makeCard,
  sampleCardText,
} from "@/server/cards/editor/testing/own-cards";
import { openSchool, PASSWORD } from "@/server/testing/school";

const school = await openSchool();
const { market } = school.visitor().api;
const NOT_FOUND = { code: "NOT_FOUND" };

async function titlesFor(query, kind) {
  return (await market.search({ query, kind, page: 1 })).listings.map(({ title }) => title);
}

it("finds a card by its words and its author, and copies it as it was published", async () => {
  const [author, reader] = [await school.teacher("Sample Author"), await school.teacher()];
  const text = sampleCardText("Published");
  const slug = await makeCard(author, { text });
  const id = await listCard(author, slug, "Easy runs, 100% fun");
  await author.api.cardEditor.finishDraft(await changeTo(author, slug, sampleCardText("Later")));

  for (const query of ["", "RUNS author", "100%"])
    expect(await titlesFor(query)).toEqual(["Easy runs, 100% fun"]);
  for (const query of ["runs quints", "e%y", "_", "\\", "zz\0"])
    expect(await titlesFor(query)).toEqual([]);
  expect(await titlesFor("", "plan")).toEqual([]);

  const { copyId } = await reader.api.market.copy({ id });
  expect((await reader.api.cards.get({ slug: copyId })).text).toBe(text);
  expect(await market.get({ id })).toMatchObject({
    author: "Sample Author",
    copies: 1,
    preview: { text },
  });
  await expect(listCard(reader, copyId)).rejects.toThrow("unchanged copy");

  expect(await listCard(author, slug)).toBe(id);
  expect((await market.get({ id })).preview.name).toBe("Later");

  await author.api.market.withdraw({ id });
  expect(await titlesFor("")).toEqual([]);
  await expect(reader.api.market.copy({ id })).rejects.toMatchObject(NOT_FOUND);
  expect((await reader.api.cards.get({ slug: copyId })).text).toBe(text);
});

it("publishes a set deal, once its card is public", async () => {
  const [author, reader] = [await school.teacher(), await school.teacher()];
  const cardSlug = await makeCard(author);
  const arrangement = { racks: [["J", "J"], [], [], []], firstDraws: ["F"], withCharleston: true };
  const { id: sourceId } = await author.api.setHands.arrange({
    cardSlug,
    title: "Sample",
    seat: 0,
    arrangement,
  });
  const listing = { kind: "deal", sourceId, title: "Two jokers", description: "Sample." };
  await expect(reader.api.market.publish(listing)).rejects.toMatchObject(NOT_FOUND);
  await expect(author.api.market.publish(listing)).rejects.toThrow("private card");

  await author.api.cardEditor.setShared({ slug: cardSlug, isShared: true });
  const { id } = await author.api.market.publish(listing);
  const { pullList } = await author.api.setHands.get({ setHandId: sourceId });

  expect((await market.get({ id })).preview.pullList).toEqual(pullList);
  const { copyId: setHandId } = await reader.api.market.copy({ id });
  expect(await reader.api.setHands.get({ setHandId })).toMatchObject({
    title: "Two jokers",
    pullList,
  });
  await expect(reader.api.setHands.play({ setHandId })).resolves.toHaveProperty("tableId");
});

it("lets no deal carry out a version of a card that could not have been shared", async () => {
  const { teacher, classId } = await school.classroom([]);
  const colleague = await school.teacher();
  await school.platform.db.classStaff.create({ data: { classId, personId: colleague.id } });
  await makeCard(teacher, { copyOf: "nmjl2026" });
  const slug = await makeCard(teacher);
  await teacher.api.classes.update({ classId, cardSlug: slug });

  async function offerOf({ api }) {
    const arrangement = { racks: [[], [], [], []], firstDraws: [], withCharleston: true };
    const { id } = await api.setHands.arrange({
      cardSlug: slug,
      title: "Sample",
      seat: 0,
      arrangement,
    });
    return () =>
      api.market.publish({ kind: "deal", sourceId: id, title: "Sample", description: "Sample." });
  }
  const [own, theirs] = [await offerOf(teacher), await offerOf(colleague)];
  const original = "Name: Mine\n[Mine]\nFFFFF 111a 111b 111c | X 25";
  await teacher.api.cardEditor.finishDraft(await changeTo(teacher, slug, original));
  await teacher.api.cardEditor.setShared({ slug, isShared: true });

  await expect(own()).rejects.toThrow("belong to its publisher");
  await expect(theirs()).rejects.toThrow("earlier version");
});

it("publishes a course plan, from which another teacher starts a class", async () => {
  const [author, reader] = [await school.classroom([]), await school.classroom([])];
  await author.teacher.api.courses.startPlan({ classId: author.classId, from: "three-meetings" });
  const [{ kind, sourceId }] = (await author.teacher.api.market.mine()).offers;
  const { id } = await author.teacher.api.market.publish({
    kind,
    sourceId,
    title: "Sample plan",
    description: "Sample.",
  });
  expect((await market.get({ id })).preview.meetings).toHaveLength(3);
  await expect((await school.guest()).api.market.copy({ id })).rejects.toThrow("only a teacher");

  const { teacher, classId } = reader;
  const { copyId } = await teacher.api.market.copy({ id });
  await teacher.api.courses.startPlan({ classId, from: copyId });
  expect((await teacher.api.courses.plan({ classId })).stored.plan.meetings).toHaveLength(3);
});

it("publishes a plan that is too old to be offered among the author's newest 500", async () => {
  const { teacher, classId } = await school.classroom([]);
  await teacher.api.courses.startPlan({ classId, from: "one-evening" });
  const [offer] = (await teacher.api.market.mine()).offers;
  const { db } = school.platform;
  const { content } = await db.coursePlan.findUnique({ where: { classId } });
  const newer = { ownerId: teacher.id, content, updatedAt: new Date("2040-01-01") };
  await db.coursePlan.createMany({ data: Array(500).fill(newer) });

  const { id } = await teacher.api.market.publish({ ...offer, description: "Sample." });
  expect(await db.listing.findUnique({ where: { id } })).toMatchObject({ kind: "plan" });
});

it("keeps the plan that a visitor copied in a demo class, on signing up", async () => {
  const { teacher, classId } = await school.classroom([]);
  await teacher.api.courses.startPlan({ classId, from: "one-evening" });
  const [offer] = (await teacher.api.market.mine()).offers;
  const { id } = await teacher.api.market.publish({ ...offer, description: "Sample." });
  const learner = await school.guest();
  // As the demo leaves a guest.
  await school.platform.db.person.update({ where: { id: learner.id }, data: { isTeacher: true } });
  const { copyId } = await learner.api.market.copy({ id });

  const account = { name: "Sample Visitor", email: "visitor@example.org", password: PASSWORD };
  await learner.enter(learner.api.accounts.signUp(account));
  expect((await learner.api.market.mine()).offers).toMatchObject([
    { kind: "plan", sourceId: copyId },
  ]);
});

it("brings a report to the operator, whose rulings are audited", async () => {
  const [author, { api: operator }] = [await school.teacher(), await school.operator()];
  const slug = await makeCard(author);
  const id = await listCard(author, slug, "Reported");
  const reported = async () => (await operator.market.toReview({ query: "" })).reported;

  await market.report({ id, reason: "A sample complaint" });
  expect(await reported()).toMatchObject([
    { id, openReports: 1, reports: [{ reason: "A sample complaint" }] },
  ]);

  await operator.market.takeDown({ id, reason: "A sample ruling" });
  expect(await reported()).toEqual([]);
  expect(await titlesFor("Reported")).toEqual([]);
  await expect(market.get({ id })).rejects.toMatchObject(NOT_FOUND);
  await expect(author.api.market.copy({ id })).rejects.toMatchObject(NOT_FOUND);
  await expect(listCard(author, slug)).rejects.toThrow("A sample ruling");
  const twin = await author.api.cardEditor.copy({ slug });
  await expect(listCard(author, twin.slug)).rejects.toThrow("A sample ruling");
  expect((await author.api.market.mine()).listings).toMatchObject([
    { takenDownFor: "A sample ruling" },
  ]);

  await operator.market.allow({ id });
  expect(await titlesFor("Reported")).toEqual(["Reported"]);
  expect((await operator.operator.auditLog({ page: 1 })).entries).toMatchObject([
    { who: "Sample Operator", summary: "Put back the listing “Reported”" },
    { who: "Sample Operator", summary: "Took down the listing “Reported”: A sample ruling" },
  ]);
});
