import { namedAccount } from "@/server/people/accounts/named-account";
import { createStudent } from "@/server/people/accounts/newcomers";
import { openSession, type Ticket } from "@/server/people/accounts/sessions";
import { parseCode } from "@/server/people/accounts/typed-codes";
import type { Visitor } from "@/server/platform/actor";
import { lockRow } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { assignLicenses } from "./licenses";

export async function organizationOfCode(
  { db, limits }: Platform,
  visitor: Visitor,
  typed: string,
): Promise<{ id: string; name: string }> {
  return limits.spendOnFailure("guessesFromNetwork", visitor.networkAddress, async () => {
    const organization = await db.organization.findUnique({
      where: { joinCode: parseCode(typed) },
      select: { id: true, name: true, closedAt: true },
    });
    if (organization?.closedAt) {
      throw new AppError("conflict", `${organization.name} has closed, so its code gives no seat.`);
    }
    if (organization) return organization;
    throw new AppError(
      "invalid",
      "We don't know that code. Check it against the leaflet, or ask for the newest one.",
    );
  });
}

/** Someone with no account gets one, and a personal code to come back with. */
export async function claimLicense(
  platform: Platform,
  visitor: Visitor,
  { code, name }: { code: string; name?: string },
): Promise<Ticket> {
  const { db, limits } = platform;
  const organization = await organizationOfCode(platform, visitor, code);
  const organizationId = organization.id;
  const account = namedAccount(visitor, name);
  if (!account) await limits.spend("newPeopleFromNetwork", visitor.networkAddress);

  const personId = await db.$transaction(async (tx) => {
    await lockRow(tx, "Organization", organizationId);
    if (account) {
      const where = { organizationId, personId: account.id, takenBackAt: { not: null } };
      if (await tx.license.findFirst({ where })) {
        throw new AppError(
          "forbidden",
          `${organization.name} took your seat back, so please ask them for it again. Your lessons and games are all still here.`,
        );
      }
      await assignLicenses(platform, tx, organizationId, [account.id]);
      return account.id;
    }
    if (!name) {
      throw new AppError("invalid", "Please type your name.", { field: "name" });
    }
    const id = await createStudent(tx, { name, email: null, phone: null });
    await assignLicenses(platform, tx, organizationId, [id]);
    await tx.license.updateMany({ where: { personId: id }, data: { managesSignIn: true } });
    return id;
  });
  return openSession(platform, visitor, personId);
}
