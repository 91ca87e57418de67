import { expect, it } from "vitest";
import { seatedTable } from "@/server/play/tables/testing/seated-table";
import { openSchool } from "@/server/testing/school";
import { askForData, downloadData } from "./testing/download";

const school = await openSchool();
const { db } = school.platform;

it("sends a long history in small pieces, read as they are taken, with each row once", async () => {
  const { players, gameId } = await seatedTable(school);
  // Many at each moment, so that batches end among ties.
  const moves = (personId, from, length) =>
    Array.from({ length }, (_, index) => ({
      gameId,
      personId,
      actionId: `sample-${from + index}`,
      sequence: from + index,
      seat: 0,
      move: { do: "skip" },
      createdAt: new Date(Math.floor((from + index) / 300)),
    }));
  await db.gameAction.createMany({
    data: [...moves(players[0].id, 100, 2000), ...moves(players[1].id, 5000, 5)],
  });

  const { body } = await askForData(school, players[0]);
  await db.gameAction.createMany({ data: moves(players[0].id, 2100, 1) });
  const pieces = [];
  for await (const piece of body) pieces.push(piece);

  const text = Buffer.concat(pieces).toString();
  const data = JSON.parse(text);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(text.length / 3);
  expect(text).toBe(JSON.stringify(data, null, 2));
  expect(data.gameActions.map(({ sequence }) => sequence).sort((a, b) => a - b)).toEqual(
    Array.from({ length: 2001 }, (_, index) => 100 + index),
  );
  expect(Object.keys(data.gameActions[0])).toEqual(["gameId", "sequence", "move", "createdAt"]);
});

it("refuses someone who is not signed in, and another site's page", async () => {
  const signedOut = await askForData(school, { sessionId: "ended" });
  expect(signedOut.status).toBe(401);
  expect((await signedOut.json()).error.message).toBe("Please sign in first.");
  const forged = await askForData(school, await school.guest(), { origin: "https://example.org" });
  expect(forged.status).toBe(403);
});

it("limits how often one person can download", async () => {
  const guest = await school.guest();
  for (let count = 0; count < 5; count++) await downloadData(school, guest);
  expect((await askForData(school, guest)).status).toBe(429);
});
