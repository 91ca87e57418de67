import type { Prisma } from "@/generated/prisma/client";
import type { Transaction } from "@/server/platform/database";

export type SeatHolder = {
  personId: string;
  name: string;
  email: string | null;
  memberId: string | null;
  holdsSeat: boolean;
  /** Null unless the organization manages her sign-in. */
  code: string | null;
};

/** It or one of its classes made her account, and has not handed it over. */
export function managedBy(organizationId: string): Prisma.PersonWhereInput {
  return {
    OR: [
      { seats: { some: { organizationId, managesSignIn: true } } },
      { enrollments: { some: { class: { organizationId }, managesSignIn: true } } },
    ],
  };
}

type Among = { where?: Prisma.SeatWhereInput; skip: number; take: number };

/** More rows than this at once would hold up the thread that reads them. */
const READ_AT_ONCE = 500;

/** Everyone who has or once had one of its seats. */
export async function seatHolders(tx: Transaction, organizationId: string): Promise<SeatHolder[]> {
  const holders: SeatHolder[] = [];
  for (;;) {
    const among = { skip: holders.length, take: READ_AT_ONCE };
    const more = await someSeatHolders(tx, organizationId, among);
    holders.push(...more);
    if (more.length < READ_AT_ONCE) return holders;
  }
}

/** By name, and after them those whose seats were taken back, the latest first. */
export async function someSeatHolders(
  tx: Transaction,
  organizationId: string,
  { where, skip, take }: Among,
): Promise<SeatHolder[]> {
  const seats = await tx.seat.findMany({
    where: { ...where, organizationId },
    include: { person: { select: { name: true, email: true } } },
    orderBy: [
      { takenBackAt: { sort: "desc", nulls: "first" } },
      { person: { name: "asc" } },
      { personId: "asc" },
    ],
    skip,
    take,
  });
  const codes = await tx.personalCode.findMany({
    where: {
      personId: { in: seats.map(({ personId }) => personId) },
      person: managedBy(organizationId),
    },
  });
  const codeOf = new Map(codes.map(({ personId, code }) => [personId, code]));
  return seats.map(({ personId, person, memberId, takenBackAt }) => ({
    personId,
    name: person.name,
    email: person.email?.address ?? null,
    memberId,
    holdsSeat: takenBackAt === null,
    code: codeOf.get(personId) ?? null,
  }));
}
