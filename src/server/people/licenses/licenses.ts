import type { Class, Prisma } from "@/generated/prisma/client";
import { lockRow, writeInBatches, type Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { licenseSubscription } from "./subscription";

export type LicenseCounts = {
  /** Null in a self-hosted school, where licenses are not limited. */
  paid: number | null;
  inUse: number;
  invited: number;
  free: number | null;
  /** Such as "31 in use, 4 invited, 5 free". */
  summary: string;
};

/** Someone who has begun to use a license. A student with no device does so by coming to class. */
export const HAS_BEGUN = {
  OR: [{ lastSignInAt: { not: null } }, { attendances: { some: {} } }],
} satisfies Prisma.PersonWhereInput;

export async function licenseCounts(
  platform: Platform,
  tx: Transaction,
  organizationId: string,
): Promise<LicenseCounts> {
  const where = { organizationId, takenBackAt: null };
  const held = await tx.license.count({ where });
  const inUse = await tx.license.count({ where: { ...where, person: HAS_BEGUN } });
  const paid = platform.settings.billing
    ? ((await licenseSubscription(tx, organizationId, platform.clock.now()))?.quantity ?? 0)
    : null;
  const invited = held - inUse;
  const free = paid === null ? null : Math.max(paid - held, 0);
  const summary = `${inUse} in use, ${invited} invited${free === null ? "" : `, ${free} free`}`;
  return { paid, inUse, invited, free, summary };
}

/**
 * Gives a license to each of these people who needs one, or to none of them. Staff need none. The
 * organization stays locked until the transaction ends, so two requests cannot share the last
 * license.
 */
export async function assignLicenses(
  platform: Platform,
  tx: Transaction,
  organizationId: string,
  personIds: readonly string[],
): Promise<void> {
  await lockRow(tx, "Organization", organizationId);
  const newcomers = await tx.person.findMany({
    where: {
      id: { in: [...personIds] },
      seats: { none: { organizationId, takenBackAt: null } },
      organizationRoles: { none: { organizationId } },
    },
    select: { id: true },
  });
  if (newcomers.length === 0) return;

  const { free, summary } = await licenseCounts(platform, tx, organizationId);
  if (free !== null && newcomers.length > free) {
    const needed = newcomers.length === 1 ? "a seat" : `${newcomers.length} seats`;
    throw new AppError(
      "conflict",
      `That needs ${needed}, and the organization has ${summary}. An administrator can take a seat back, or order more.`,
    );
  }

  const ids = newcomers.map(({ id }) => id);
  const now = platform.clock.now();
  const returning = { organizationId, personId: { in: ids } };
  const ended = await tx.license.findMany({ where: returning });
  await tx.licensePeriod.createMany({
    data: ended.flatMap(({ personId, givenAt, takenBackAt }) =>
      takenBackAt ? { organizationId, personId, givenAt, takenBackAt } : [],
    ),
  });
  await tx.license.updateMany({ where: returning, data: { givenAt: now, takenBackAt: null } });
  const licenses = ids.map((personId) => ({ organizationId, personId, givenAt: now }));
  await writeInBatches(licenses, (data) => tx.license.createMany({ data, skipDuplicates: true }));
}

/**
 * Each student of an organization's class uses one of its licenses. A teacher's own class uses
 * none.
 */
export async function assignLicensesForClass(
  platform: Platform,
  tx: Transaction,
  { organizationId }: Pick<Class, "organizationId">,
  personIds: readonly string[],
): Promise<void> {
  if (organizationId) await assignLicenses(platform, tx, organizationId, personIds);
}

/**
 * Makes any change to a class, then gives licenses to whoever it has let in. With too few licenses
 * it is undone.
 */
export async function withinLicenses<Outcome>(
  platform: Platform,
  tx: Transaction,
  { id: classId, organizationId }: Pick<Class, "id" | "organizationId">,
  change: () => Promise<Outcome>,
): Promise<Outcome> {
  if (!organizationId) return change();
  // First, so that two classes importing the same newcomer make only one person.
  await lockRow(tx, "Organization", organizationId);
  const outcome = await change();
  const students = await tx.enrollment.findMany({
    where: { classId, status: "active", class: { archivedAt: null } },
  });
  await assignLicenses(
    platform,
    tx,
    organizationId,
    students.map(({ personId }) => personId),
  );
  return outcome;
}
