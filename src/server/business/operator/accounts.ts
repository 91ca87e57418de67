import type { Prisma } from "@/generated/prisma/client";
import { endAllSessions } from "@/server/people/accounts/sessions";
import type { Actor } from "@/server/platform/actor";
import { audit } from "@/server/platform/audit";
import { found } from "@/server/platform/errors";
import { readPage, type Paging } from "@/server/platform/lists/paging";
import { searchWords } from "@/server/platform/lists/search-words";
import type { Platform } from "@/server/platform/platform";

export type FoundAccount = {
  id: string;
  name: string;
  email: { address: string; confirmed: boolean } | null;
  /** Such as "Teacher" or "Holds a seat at …". */
  facts: string[];
  since: string;
  lastSignInAt: string | null;
  devices: number;
};

export type FoundAccounts = { accounts: FoundAccount[]; total: number; paging: Paging };

/**
 * Each word must be in the person's name, address or organization's name. With no words, lists the
 * newest.
 */
export async function findAccounts(
  { db, clock }: Platform,
  { query, page }: { query: string; page: number },
): Promise<FoundAccounts> {
  const where = {
    isGuest: false,
    isSample: false,
    AND: searchWords(query).map(mentioning),
  };
  const now = clock.now();
  const organization = { select: { name: true } };
  const { rows: people, paging } = await readPage(page, (range) =>
    db.person.findMany({
      where,
      include: {
        email: true,
        organizationRoles: { include: { organization } },
        seats: { where: { takenBackAt: null }, include: { organization } },
        enrollments: {
          where: { status: "active" },
          include: { class: { select: { name: true } } },
        },
        payer: { include: { subscriptions: { where: { accessUntil: { gt: now } } } } },
        _count: { select: { sessions: { where: { ticketHash: null, expiresAt: { gt: now } } } } },
      },
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      ...range,
    }),
  );
  const accounts = people.map((person) => ({
    id: person.id,
    name: person.name,
    email: person.email && {
      address: person.email.address,
      confirmed: person.email.verifiedAt !== null,
    },
    facts: [
      ...(person.isOperator ? ["Operator"] : []),
      ...(person.isTeacher ? ["Teacher"] : []),
      ...(person.payer?.subscriptions ?? []).map(
        ({ plan, status }) => `Pays for the ${plan} plan (${status}, ${person.payer?.customerId})`,
      ),
      ...person.organizationRoles.map(
        (membership) => `Staff of ${membership.organization.name} (${membership.role})`,
      ),
      ...person.seats.map((license) => `Holds a seat at ${license.organization.name}`),
      ...person.enrollments.map((enrollment) => `Student in ${enrollment.class.name}`),
    ],
    since: person.createdAt.toISOString(),
    lastSignInAt: person.lastSignInAt?.toISOString() ?? null,
    devices: person._count.sessions,
  }));
  return { accounts, paging, total: await db.person.count({ where }) };
}

function mentioning(text: Prisma.StringFilter): Prisma.PersonWhereInput {
  return {
    OR: [
      { name: text },
      { email: { address: text } },
      { organizationRoles: { some: { organization: { name: text } } } },
    ],
  };
}

/** For a lost iPad, or an account that someone else has got into. */
export async function signOutEverywhere(
  platform: Platform,
  actor: Actor,
  personId: string,
): Promise<void> {
  await platform.db.$transaction(async (tx) => {
    const { name } = found(await tx.person.findUnique({ where: { id: personId } }), "account");
    await endAllSessions(tx, personId);
    await audit(platform, tx, actor, `Signed ${name} out of every device`);
  });
}
