import { describe, expect, it } from "vitest";
import { changeTo, makeCard, sampleCardText } from "@/server/cards/editor/testing/own-cards";
import { runMigration } from "@/server/testing/run-migration";
import { openSchool } from "@/server/testing/school";

const school = await openSchool();
const { db } = school.platform;
const { market } = school.visitor().api;
const WORDS = { title: "Sample", description: "Sample." };

const found = async (id) =>
  (await market.search({ query: "", page: 1 })).listings.find((listing) => listing.id === id);

async function expectOffTheMarket(id) {
  expect(await found(id)).toBeUndefined();
  await expect(market.get({ id })).rejects.toMatchObject({ code: "NOT_FOUND" });
  const reader = await school.teacher();
  await expect(reader.api.market.copy({ id })).rejects.toMatchObject({ code: "NOT_FOUND" });
}

/** Each makes something of the teacher's, and says how to change it and how to remove it. */
const SOURCES = {
  async card({ teacher }) {
    const slug = await makeCard(teacher);
    const { cardEditor } = teacher.api;
    return {
      sourceId: slug,
      change: async () =>
        cardEditor.finishDraft(await changeTo(teacher, slug, sampleCardText(slug))),
      remove: () => cardEditor.remove({ slug }),
    };
  },
  async deal({ teacher }, cardSlug = "starter") {
    const { setHands } = teacher.api;
    const arrangement = { racks: [[], [], [], []], firstDraws: [], withCharleston: true };
    const { id } = await setHands.arrange({ cardSlug, title: "Sample", seat: 0, arrangement });
    return {
      sourceId: id,
      change: () => setHands.describe({ setHandId: id, title: "Sample", note: "A new note" }),
      remove: () => setHands.delete({ setHandId: id }),
    };
  },
  async plan({ teacher, classId }) {
    const { courses } = teacher.api;
    await courses.startPlan({ classId, from: "one-evening" });
    const { stored, planId } = await courses.plan({ classId });
    const plan = { ...stored.plan, about: "Something new" };
    return {
      sourceId: planId,
      change: () => courses.savePlan({ classId, revision: stored.revision, plan }),
    };
  },
};

async function listed(kind) {
  const room = await school.classroom([]);
  const source = await SOURCES[kind](room);
  const offer = { kind, sourceId: source.sourceId };
  const author = room.teacher.api.market;
  const publish = () => author.publish({ ...offer, ...WORDS });
  return { ...source, offer, author, publish, id: (await publish()).id };
}

it.each(Object.keys(SOURCES))("says that a %s has changed since it was listed", async (kind) => {
  const { id, offer, author, change, publish } = await listed(kind);
  async function outOfDate() {
    const [ownListing] = (await author.mine()).listings;
    const shown = [await found(id), await market.get({ id }), ownListing];
    return shown.map(({ isOutOfDate }) => isOutOfDate);
  }

  expect(await outOfDate()).toEqual([false, false, false]);
  await change();
  expect(await outOfDate()).toEqual([true, true, true]);
  expect(await author.listingOf(offer)).toMatchObject({ id, isOutOfDate: true });
  expect(await (await school.teacher()).api.market.listingOf(offer)).toBeNull();
  await publish();
  expect(await outOfDate()).toEqual([false, false, false]);

  await author.withdraw({ id });
  expect(await author.listingOf(offer)).toBeNull();
});

describe.each(["card", "deal"])("a listed %s", (kind) => {
  it("leaves the market when it is removed", async () => {
    const { id, author, remove } = await listed(kind);
    await remove();
    await expectOffTheMarket(id);
    expect((await author.mine()).listings).toEqual([]);
  });

  it("leaves the market if an earlier release removed it, and takes no other along", async () => {
    const [{ id, remove }, kept] = [await listed(kind), await listed(kind)];
    await remove();
    await db.listing.update({ where: { id }, data: { withdrawnAt: null } });
    await runMigration(db, "withdraw_listings_of_removed_things");
    await expectOffTheMarket(id);
    expect(await found(kept.id)).toBeDefined();
  });
});

it("shows a deal only while its card is shared, and tells its author why not", async () => {
  const teacher = await school.teacher();
  const { cardEditor, market: author } = teacher.api;
  const slug = await makeCard(teacher);
  await cardEditor.setShared({ slug, isShared: true });
  const { sourceId } = await SOURCES.deal({ teacher }, slug);
  const { id } = await author.publish({ kind: "deal", sourceId, ...WORDS });

  await cardEditor.setShared({ slug, isShared: false });
  await expectOffTheMarket(id);
  expect((await author.mine()).listings).toMatchObject([{ id, isOnPrivateCard: true }]);
  await cardEditor.setShared({ slug, isShared: true });
  expect(await found(id)).toMatchObject({ isOnPrivateCard: false });
  await cardEditor.remove({ slug });
  await expectOffTheMarket(id);
});
