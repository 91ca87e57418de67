import Bowser from "bowser";
import { Prisma, type Session } from "@/generated/prisma/client";
import type { Actor, Visitor } from "@/server/platform/actor";
import { after, DAY, MINUTE } from "@/server/platform/clock";
import { lockRow, type Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import { readPage, type Paged } from "@/server/platform/lists/paging";
import { columnsOf } from "@/server/platform/model-sql";
import type { Platform } from "@/server/platform/platform";
import { runPrepared } from "@/server/platform/prepared";
import { hashSecret, newSecret } from "@/server/platform/secrets";
import { activeAuthenticator, trustedUntil, withCode } from "./authenticator/authenticator-codes";
import { mergePeople } from "./merge-people";

const Person = columnsOf("Person");
const Session = columnsOf("Session");

export const SESSION_LIFETIME = 180 * DAY;
const TICKET_LIFETIME = 5 * MINUTE;
const TIME_TO_ENTER_CODE = 15 * MINUTE;

/**
 * Every way of signing in ends in a ticket, which the browser trades for the session cookie.
 * One that `needsCode` is good for nothing but `finishSignIn`.
 */
export type Ticket = { ticket: string; needsCode?: boolean };

export type SessionSummary = { id: string; device: string; since: string; isCurrent: boolean };

type SessionTrust = Partial<Pick<Session, "awaitsCode" | "codeTrustedUntil" | "createdAt">>;

/** For someone who has just shown a password, a mailed proof or a personal code. */
export function signIn(platform: Platform, visitor: Visitor, personId: string): Promise<Ticket> {
  return platform.db.$transaction(async (tx) => {
    // Without the lock, an authenticator that is being turned on would miss this session.
    await lockRow(tx, "Person", personId);
    if (!(await activeAuthenticator(tx, personId))) {
      return switchPerson(platform, tx, visitor, personId, {});
    }
    const waiting = await issueTicket(platform, tx, visitor, personId, { awaitsCode: true });
    return { ...waiting, needsCode: true };
  });
}

export async function finishSignIn(
  platform: Platform,
  visitor: Visitor,
  { ticket, code }: { ticket: string; code: string },
): Promise<Ticket> {
  const where = ticketFilter(platform, ticket, { awaitsCode: true });
  const waiting = await platform.db.session.findFirst({ where });
  if (!waiting) throw lapsedSignIn();
  const { personId } = waiting;
  return withCode(platform, { personId, code }, async (tx) => {
    if ((await tx.session.deleteMany({ where })).count === 0) throw lapsedSignIn();
    const codeTrustedUntil = trustedUntil(platform);
    return switchPerson(platform, tx, visitor, personId, { codeTrustedUntil });
  });
}

/**
 * For someone who is new, or is signed in as this person already. Nothing has been proved afresh,
 * so a session that replaces another lasts no longer than that one would have.
 */
export async function openSession(
  platform: Platform,
  visitor: Visitor,
  personId: string,
): Promise<Ticket> {
  const { actor } = visitor;
  if (actor?.id !== personId) return signIn(platform, visitor, personId);
  return platform.db.$transaction(async (tx) => {
    await lockRow(tx, "Person", personId);
    const trust = await tx.session.findUnique({
      where: { id: actor.sessionId },
      select: { createdAt: true, codeTrustedUntil: true },
    });
    if (!trust) throw new AppError("signedOut", "Please sign in first.");
    return switchPerson(platform, tx, visitor, personId, trust);
  });
}

/** Ends the visitor's earlier session, since an iPad may be shared. */
async function switchPerson(
  platform: Platform,
  tx: Transaction,
  visitor: Visitor,
  personId: string,
  trust: SessionTrust,
): Promise<Ticket> {
  const { actor } = visitor;
  if (actor) await tx.session.deleteMany({ where: { id: actor.sessionId } });
  if (actor?.isGuest && actor.id !== personId)
    await mergePeople(platform, tx, { fromId: actor.id, intoId: personId });
  return issueTicket(platform, tx, visitor, personId, trust);
}

async function issueTicket(
  { clock, settings }: Platform,
  tx: Transaction,
  visitor: Visitor,
  personId: string,
  trust: SessionTrust,
): Promise<Ticket> {
  const ticket = newSecret();
  await tx.session.create({
    data: {
      personId,
      ticketHash: hashSecret(settings, ticket),
      device: describeDevice(visitor.userAgent),
      createdAt: clock.now(),
      expiresAt: after(clock.now(), trust.awaitsCode ? TIME_TO_ENTER_CODE : TICKET_LIFETIME),
      ...trust,
    },
  });
  return { ticket };
}

function ticketFilter(
  { clock, settings }: Platform,
  ticket: string,
  { awaitsCode }: Pick<Session, "awaitsCode">,
): Prisma.SessionWhereInput {
  return { ticketHash: hashSecret(settings, ticket), awaitsCode, expiresAt: { gt: clock.now() } };
}

function lapsedSignIn(): AppError {
  return new AppError("invalid", "That sign-in has run out of time. Please start again.");
}

/** Gives the session's id, once. */
export async function redeemTicket(platform: Platform, ticket: string): Promise<string | null> {
  const { db, clock, log } = platform;
  const where = ticketFilter(platform, ticket, { awaitsCode: false });
  const session = await db.session.findFirst({ where });
  if (!session) return null;
  const { id, personId, device, createdAt } = session;
  const { count } = await db.session.updateMany({
    where,
    data: { ticketHash: null, expiresAt: after(createdAt, SESSION_LIFETIME) },
  });
  if (count === 0) return null;
  await db.person.update({ where: { id: personId }, data: { lastSignInAt: clock.now() } });
  log.info({ personId, device }, "Someone signed in");
  return id;
}

export async function actorOfSession(platform: Platform, sessionId: string): Promise<Actor | null> {
  const now = platform.clock.now();
  const statement = Prisma.sql`
    SELECT ${Person.id}, ${Person.name}, ${Person.isTeacher}, ${Person.isGuest},
      ${Session.id} AS "sessionId",
      (${Person.isOperator} AND ${Session.codeTrustedUntil} > ${now}) IS TRUE AS "isOperator"
    FROM "Session" JOIN "Person" ON ${Person.id} = ${Session.personId}
    WHERE ${Session.id} = ${sessionId} AND ${Session.expiresAt} > ${now}`;
  const [actor] = await runPrepared<Actor>(platform, statement);
  return actor ?? null;
}

export async function listSessions(
  { db, clock }: Platform,
  actor: Actor,
  page: number,
): Promise<Paged<SessionSummary>> {
  const { rows, paging } = await readPage(page, (range) =>
    db.session.findMany({
      where: { personId: actor.id, ticketHash: null, expiresAt: { gt: clock.now() } },
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      ...range,
    }),
  );
  return {
    paging,
    rows: rows.map(({ id, device, createdAt }) => ({
      id,
      device,
      since: createdAt.toISOString(),
      isCurrent: id === actor.sessionId,
    })),
  };
}

export async function endSession({ db }: Platform, actor: Actor, sessionId: string): Promise<void> {
  const where = { id: sessionId, personId: actor.id };
  found(await db.session.findFirst({ where }), "device");
  await db.session.deleteMany({ where });
}

export async function endAllSessions(tx: Transaction, personId: string): Promise<void> {
  await tx.session.deleteMany({ where: { personId } });
}

export async function endOtherSessions(tx: Transaction, { id, sessionId }: Actor): Promise<void> {
  await tx.session.deleteMany({ where: { personId: id, id: { not: sessionId } } });
}

function describeDevice(userAgent: string): string {
  const { browser, os, platform } = Bowser.parse(userAgent.slice(0, 400) || "unknown");
  const device = platform.model ?? os.name;
  return browser.name && device ? `${browser.name} on ${device}` : "A web browser";
}
