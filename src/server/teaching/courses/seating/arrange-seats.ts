import type { Random } from "@/engine/random/random";

export const SEATS_AT_A_TABLE = 4;

/** For each table, who has each seat from East on. Null is an empty chair, and a fifth rotates in. */
export type Seating = (string | null)[][];

/** Tables and seats are counted from 0. */
export type FixedSeat = { personId: string; table: number; seat: number };

export type Wishes = { together: string[][]; fixed: FixedSeat[] };

/** What to do when the class doesn't divide by four. With "threes" no table has more than four. */
export type OddOnes = "fives" | "threes";

type Table = { seats: (string | null)[]; size: number };

/** How many people each table gets, the fullest first. */
export function tableSizes(people: number, oddOnes: OddOnes): number[] {
  const full = Math.floor(people / SEATS_AT_A_TABLE);
  const over = people % SEATS_AT_A_TABLE;
  const makesFives = oddOnes === "fives" && over <= Math.min(2, full);
  const tables = makesFives ? full : Math.ceil(people / SEATS_AT_A_TABLE);
  return Array.from({ length: tables }, (_, table) => Math.ceil((people - table) / tables));
}

/** Seats everyone once. A fixed seat comes before a wish to sit together; see `unmetWishes`. */
export function arrangeSeats(
  people: readonly string[],
  { together, fixed }: Wishes,
  oddOnes: OddOnes,
  random: Random,
): Seating {
  const tables = tableSizes(people.length, oddOnes).map((size): Table => ({
    size,
    seats: Array.from({ length: Math.max(size, SEATS_AT_A_TABLE) }, () => null),
  }));
  const unseated = new Set(random.shuffle(people));
  const tableWith = (group: string[]): Table | undefined =>
    tables.find(({ seats }) => group.some((person) => seats.includes(person)));

  function sit(table: Table, person: string, seat = table.seats.indexOf(null)): void {
    if (table.seats[seat] === null && unseated.delete(person)) table.seats[seat] = person;
  }

  for (const { personId, table, seat } of fixed) {
    if (tables[table]) sit(tables[table], personId, seat);
  }
  const groups = together
    .map((group) => group.filter((person) => people.includes(person)))
    .filter((group) => group.length > 1);
  const anchored = groups.filter(tableWith);
  const free = groups.filter((group) => !anchored.includes(group));
  for (const group of [...anchored, ...free.sort((one, other) => other.length - one.length)]) {
    const table = tableWith(group) ?? tableFor(tables, group.length);
    if (table) group.forEach((person) => sit(table, person));
  }
  for (const person of unseated) {
    const roomiest = tables.reduce((best, table) => (roomAt(table) > roomAt(best) ? table : best));
    sit(roomiest, person);
  }
  return tables.map(({ seats }) => seats);
}

/** The wishes that a seating breaks, among the people who are in it. */
export function unmetWishes(seating: Seating, { together, fixed }: Wishes): Wishes {
  const tableOf = (person: string): number => seating.findIndex((seats) => seats.includes(person));
  return {
    together: together.filter(
      (group) => new Set(group.map(tableOf).filter((table) => table >= 0)).size > 1,
    ),
    fixed: fixed.filter(
      ({ personId, table, seat }) => tableOf(personId) >= 0 && seating[table]?.[seat] !== personId,
    ),
  };
}

function emptyChairs({ seats }: Table): number {
  return seats.filter((person) => person === null).length;
}

function roomAt(table: Table): number {
  return table.size - (table.seats.length - emptyChairs(table));
}

/** Leaving an even number of places keeps room for the pairs, which are seated last. */
function tableFor(tables: readonly Table[], people: number): Table | undefined {
  const left = (table: Table): number => roomAt(table) - people;
  const [best] = tables
    .filter((table) => left(table) >= 0)
    .sort((one, other) => (left(one) % 2) - (left(other) % 2) || left(one) - left(other));
  return best ?? tables.find((table) => emptyChairs(table) >= people);
}
