import { expect, it } from "vitest";
import { startGame } from "@/engine/game/game";
import { seatView } from "@/engine/view/seat-view";
import { importAs, sampleGame, sampleRecord } from "@/server/play/replays/testing/records";
import { openSchool } from "@/server/testing/school";

const school = await openSchool();
const { rules, deal, moves } = sampleGame.position;
const passable = deal.racks[0].filter((tile) => tile !== "J");

async function share(record = sampleRecord, moveIndex = 0) {
  const sharer = await school.guest();
  const decision = { replayId: await importAs(sharer, record), moveIndex };
  const { id: momentId } = await sharer.api.moments.share(decision);
  return { sharer, decision, momentId };
}

it("sends a stranger the card and one seat's view, and nothing else", async () => {
  const { sharer, decision, momentId } = await share();
  expect(await school.visitor().api.moments.get({ momentId })).toEqual({
    id: momentId,
    link: `http://localhost:3000/moment/${momentId}`,
    cardText: sampleRecord.card,
    view: seatView(startGame(rules, deal), 0),
    answers: null,
  });
  expect((await sharer.api.moments.share(decision)).id).toBe(momentId);
});

it("takes one legal vote from each, and only then shows the answers", async () => {
  const { momentId } = await share();
  const voters = [await school.guest(), await school.guest(), await school.guest()];
  const vote = (voter, tiles) => voter.api.moments.vote({ momentId, move: { do: "pass", tiles } });
  const answersFor = async (voter) => (await voter.api.moments.get({ momentId })).answers;

  await vote(voters[0], passable.slice(0, 3));
  await vote(voters[1], passable.slice(0, 3).reverse());
  await expect(vote(voters[2], passable.slice(0, 2))).rejects.toThrow(/three/);
  expect(await answersFor(voters[2])).toBeNull();
  await vote(voters[2], passable.slice(-3));
  await vote(voters[2], passable.slice(0, 3));

  const { tally, own } = await answersFor(voters[2]);
  expect(tally.map(({ count }) => count)).toEqual([2, 1]);
  expect(own).toBe(tally[1].action);
});

it("outlives its game, until it is taken down", async () => {
  const { sharer, decision, momentId } = await share();
  await sharer.api.replays.removeImport({ replayId: decision.replayId });
  expect((await sharer.api.moments.get({ momentId })).answers).toMatchObject({
    own: null,
    tally: [],
  });
  await sharer.api.moments.takeDown({ momentId });
  await expect(sharer.api.moments.get({ momentId })).rejects.toMatchObject({ code: "NOT_FOUND" });
});

it("refuses someone's own card, an unfinished game, and a move with no choice in it", async () => {
  const card = `# A private copy\n${sampleRecord.card}`;
  await expect(share({ ...sampleRecord, card })).rejects.toThrow(/own card/);
  const begun = { ...sampleRecord, moves: sampleRecord.moves.slice(0, 8) };
  await expect(share(begun)).rejects.toThrow(/isn't finished/);
  const draw = moves.findIndex((move) => move.do === "draw");
  await expect(share(sampleRecord, draw)).rejects.toThrow(/couldn't find that decision/);
});
