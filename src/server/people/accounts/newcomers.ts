import type { Prisma } from "@/generated/prisma/client";
import type { Actor, Visitor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import type { Platform } from "@/server/platform/platform";
import { openSession, type Ticket } from "./sessions";
import { newPersonalCode } from "./typed-codes";

export type StudentDetails = { name: string; email: string | null; phone: string | null };

export async function startAsGuest(platform: Platform, visitor: Visitor): Promise<Ticket> {
  if (visitor.actor) return openSession(platform, visitor, visitor.actor.id);
  await platform.limits.spend("newPeopleFromNetwork", visitor.networkAddress);
  const guest = await platform.db.person.create({ data: { name: "Guest", isGuest: true } });
  return openSession(platform, visitor, guest.id);
}

/** A student needs only a name, and signs in with the personal code that is made here. */
export async function createStudent(
  tx: Transaction,
  { name, email, phone }: StudentDetails,
): Promise<string> {
  const data: Prisma.PersonCreateInput = {
    name,
    phone,
    personalCode: { create: { code: newPersonalCode() } },
    email: email ? { create: { address: email } } : undefined,
  };
  const { id } = await tx.person.create({ data, select: { id: true } });
  return id;
}

export async function correctStudent(
  tx: Transaction,
  personId: string,
  { name, email, phone }: StudentDetails,
): Promise<void> {
  await tx.person.update({ where: { id: personId }, data: { name, phone } });
  // An address that stays the same stays confirmed.
  await tx.emailAddress.deleteMany({ where: { personId, address: { not: email ?? "" } } });
  if (email)
    await tx.emailAddress.createMany({ data: { personId, address: email }, skipDuplicates: true });
}

export async function nameGuest(tx: Transaction, actor: Actor, name: string): Promise<void> {
  await tx.person.updateMany({ where: { id: actor.id, isGuest: true }, data: { name } });
}
