import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { randomFrom } from "@/engine/random/random";
import { arrangeSeats, tableSizes, unmetWishes } from "./arrange-seats";

const NONE = { together: [], fixed: [] };
const people = (count) => Array.from({ length: count }, (_, place) => `p${place}`);
const seat = (count, wishes, oddOnes = "fives", seed = "a") =>
  arrangeSeats(people(count), { ...NONE, ...wishes }, oddOnes, randomFrom(seed));

describe("the tables' sizes", () => {
  it.each([
    [0, [], []],
    [1, [1], [1]],
    [5, [5], [3, 2]],
    [6, [3, 3], [3, 3]],
    [12, [4, 4, 4], [4, 4, 4]],
    [13, [5, 4, 4], [4, 3, 3, 3]],
    [14, [5, 5, 4], [4, 4, 3, 3]],
    [15, [4, 4, 4, 3], [4, 4, 4, 3]],
  ])("for %i people", (count, fives, threes) => {
    expect(tableSizes(count, "fives")).toEqual(fives);
    expect(tableSizes(count, "threes")).toEqual(threes);
    const seated = seat(count, NONE).map((seats) => seats.filter(Boolean).length);
    expect(seated).toEqual(fives);
  });
});

it("seats everyone exactly once, whatever is wished, and keeps each fixed seat that exists", () => {
  const person = fc.nat(30).map((place) => `p${place}`);
  const fixedSeat = fc.record({ personId: person, table: fc.nat(7), seat: fc.nat(3) });
  const wishes = fc.record({
    together: fc.array(fc.uniqueArray(person, { minLength: 2, maxLength: 4 }), { maxLength: 8 }),
    fixed: fc.array(fixedSeat, { maxLength: 6 }),
  });
  fc.assert(
    fc.property(
      fc.nat(30),
      wishes,
      fc.constantFrom("fives", "threes"),
      (count, wished, oddOnes) => {
        const seating = seat(count, wished, oddOnes);
        expect(seating.flat().filter(Boolean).sort()).toEqual(people(count).sort());
        expect(seating.every(({ length }) => length <= (oddOnes === "fives" ? 5 : 4))).toBe(true);
        const [first] = wished.fixed;
        if (first && people(count).includes(first.personId) && seating[first.table]) {
          expect(seating[first.table][first.seat]).toBe(first.personId);
        }
      },
    ),
    { seed: 14, numRuns: 300 },
  );
});

it("brings a friend to someone's fixed seat", () => {
  const seating = seat(12, {
    together: [["p0", "p7"]],
    fixed: [{ personId: "p7", table: 2, seat: 1 }],
  });
  expect(seating[2][1]).toBe("p7");
  expect(seating[2]).toContain("p0");
});

it.each([
  [9, "fives", [3, 2, 2, 2]],
  [13, "threes", [2, 2, 2, 2, 2, 2]],
  [14, "fives", [4, 3, 3, 2, 2]],
])("fits every group into a class of %i with %s", (count, oddOnes, sizes) => {
  const left = people(count);
  const wishes = { ...NONE, together: sizes.map((size) => left.splice(0, size)) };
  expect(unmetWishes(seat(count, wishes, oddOnes), wishes)).toEqual(NONE);
});

it("reports the wishes that it can't keep, but not those of someone who is away", () => {
  const apart = [
    { personId: "p0", table: 0, seat: 0 },
    { personId: "p1", table: 1, seat: 0 },
  ];
  const noSuchTable = { personId: "p2", table: 5, seat: 0 };
  const wishes = {
    together: [
      ["p0", "p1"],
      ["p3", "away"],
    ],
    fixed: [...apart, noSuchTable],
  };
  expect(unmetWishes(seat(8, wishes), wishes)).toEqual({
    together: [["p0", "p1"]],
    fixed: [noSuchTable],
  });
});

it("mixes the class differently for another seed", () => {
  expect(seat(12, NONE, "fives", "a")).toEqual(seat(12, NONE, "fives", "a"));
  expect(seat(12, NONE, "fives", "a")).not.toEqual(seat(12, NONE, "fives", "b"));
});
