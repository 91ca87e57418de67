import { expect, it } from "vitest";
import { cardFrom, starterCard } from "@/engine/testing/cards";
import { playBatch } from "../simulate";
import { meanOf, shareOf } from "./estimate";
import { findingsOf } from "./findings";
import { noTotals, playMore } from "./totals";

const stored = (totals) => JSON.parse(JSON.stringify(totals));

it("gives the same totals in one batch as in several, and the wins that the simulator counts", () => {
  const whole = playMore(starterCard, noTotals(starterCard), 20);
  const first = playMore(starterCard, noTotals(starterCard), 7);
  expect(playMore(starterCard, stored(first), 13)).toEqual(whole);

  const batch = { seed: "statistics", level: "club", first: 0, count: 20, keepRecords: false };
  const { wins } = playBatch(starterCard, batch).tally;
  expect(whole.lines.map((line) => line.wins)).toEqual(
    starterCard.lines.map(({ id }) => wins[id] ?? 0),
  );
});

it("finds what must be true of a card whose lines are known", () => {
  const card = cardFrom(`[Test]
    FFF 111a 222b 33333c | X 40 | slide
    FF NN EE WW SS RR GG | C 50`);
  const { lines, tiles } = findingsOf(playMore(card, noTotals(card), 90));
  const [quints] = lines;
  expect(quints.line).toBe(0);
  expect(quints.jokers.value).toBeGreaterThanOrEqual(1);
  expect(quints.turn.value).toBeGreaterThan(1);
  expect(tiles[0]).toMatchObject({ tile: "F", share: { value: 1 } });
  expect(tiles.at(-1).share.value).toBe(0);
});

it("ranks a switch that was seen often above one that may be luck", () => {
  const totals = noTotals(starterCard);
  Object.assign(totals.lines[0], { starts: 6, switches: { 1: 3, 2: 2 } });
  Object.assign(totals.lines[4], { starts: 1000, switches: { 5: 400 } });
  expect(findingsOf(totals).switches).toMatchObject([
    { from: 4, to: 5, share: { value: 0.4 } },
    { from: 0, to: 1, share: { value: 0.5 } },
  ]);
});

it("gives a share Wilson's margin, even for a line that never won", () => {
  expect(shareOf(50, 100).margin).toBeCloseTo(0.0962, 4);
  expect(shareOf(0, 100)).toEqual({ value: 0, margin: expect.closeTo(0.037, 4) });
});

it("gives a mean its margin, and no mean to a few wins", () => {
  const halfOnesHalfThrees = { sum: 200, squares: 500 };
  expect(meanOf(halfOnesHalfThrees, 100)).toEqual({ value: 2, margin: expect.closeTo(0.197, 3) });
  expect(meanOf({ sum: 20, squares: 50 }, 10)).toBeNull();
});
