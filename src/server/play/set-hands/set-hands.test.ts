import { expect, it } from "vitest";
import { importAs, sampleRecord } from "@/server/play/replays/testing/records";
import { openSchool } from "@/server/testing/school";

const school = await openSchool();
const teacher = await school.teacher();
const { setHands } = teacher.api;
const cardSlug = "starter";

const byHand = (south) => ({
  title: "=Three jokers",
  seat: 1,
  arrangement: { racks: [[], south, [], []], firstDraws: ["F"], withCharleston: false },
});

it("builds what a sentence asks for, and lets the teacher try it, labeled as arranged", async () => {
  const wanted = "South is three away from a Runs line, and an exchange comes up early";
  const { id: setHandId } = await setHands.ask({ cardSlug, wanted });
  const { title, pullList } = await setHands.get({ setHandId });
  const { game } = await teacher.api.tables.get(await setHands.play({ setHandId }));

  expect(title).toBe(wanted);
  expect(pullList.start).toContain("South’s turn to draw");
  expect(pullList.seats.flatMap(({ exposures }) => exposures.flat())).toContain("J");
  expect(game).toMatchObject({
    seedHash: null,
    view: { seat: 1, arrived: [pullList.firstDraws[0]] },
  });
});

it("says why a hand can't be made, and keeps nothing", async () => {
  const before = await setHands.list();
  await expect(setHands.ask({ cardSlug, wanted: "South is 2 away from Quints" })).rejects.toThrow(
    "no such section",
  );
  await expect(setHands.arrange({ ...byHand(Array(8).fill("F")), cardSlug })).rejects.toThrow(
    "One set has 8 of the Flower, and this hand uses 9.",
  );
  expect(await setHands.list()).toEqual(before);
});

it("keeps the tiles that are placed, and lets the teacher change them", async () => {
  const { id: setHandId } = await setHands.arrange({ ...byHand(["J", "J", "J"]), cardSlug });
  await setHands.rearrange({ ...byHand(Array(8).fill("J")), setHandId });
  const { title, pullList } = await setHands.get({ setHandId });

  expect(title).toBe("=Three jokers");
  expect(pullList.seats[1].rack.slice(0, 8)).toEqual(Array(8).fill("J"));
  expect(pullList.firstDraws[0]).toBe("F");
});

it("takes a hand from any point of a replay but its end", async () => {
  const replayId = await importAs(teacher);
  const { id: setHandId } = await setHands.fromReplay({ replayId, moveCount: 0, seat: 2 });
  const { pullList, seat } = await setHands.get({ setHandId });

  expect(seat).toBe(2);
  expect(pullList.seats[2].rack.toSorted()).toEqual(sampleRecord.racks[2].toSorted());
  await expect(setHands.fromReplay({ replayId, moveCount: 9999, seat: 2 })).rejects.toThrow(
    "The game is over by then",
  );
});

it("moves a guest's set hands to a new account", async () => {
  const guest = await school.guest();
  await guest.api.setHands.ask({ cardSlug, wanted: "West is one away" });
  await guest.enter(
    guest.api.accounts.signUp({
      name: "Sample",
      email: "hands@example.org",
      password: "a sample password",
    }),
  );
  expect(await guest.api.setHands.list()).toMatchObject([
    { title: "West is one away from a line" },
  ]);
});
