import {
  activeAuthenticator,
  withCode,
} from "@/server/people/accounts/authenticator/authenticator-codes";
import { FORMER_MEMBER } from "@/server/people/accounts/former-member";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Erasing } from "@/server/platform/personal-data/declare";
import { lockPersonalData } from "@/server/platform/personal-data/locks";
import type { Obstacle } from "@/server/platform/personal-data/types";
import type { Platform } from "@/server/platform/platform";

/** The person's row stays, with no name and no way to sign in, since others' records point at it. */
export async function deleteAccount(platform: Platform, actor: Actor, code = ""): Promise<void> {
  const { db, clock, personalData } = platform;
  const personId = actor.id;
  // Asked twice: here because `beforeErasure` can't be undone, and again under the locks.
  await requireNoObstacle(platform, db, personId);
  if (await activeAuthenticator(db, personId))
    await withCode(platform, { personId, code }, async () => undefined);
  for (const { beforeErasure } of personalData) await beforeErasure?.(platform, personId);

  const callbacks: (() => void)[] = [];
  await db.$transaction(async (tx) => {
    await lockPersonalData(platform, tx, personId);
    await requireNoObstacle(platform, tx, personId);
    const merged = await tx.person.findMany({ where: { mergedIntoId: personId } });
    await erase({
      platform,
      tx,
      personId,
      ids: { in: [personId, ...merged.map(({ id }) => id)] },
      now: clock.now(),
      afterCommit: (callback) => callbacks.push(callback),
    });
  });
  for (const callback of callbacks) callback();
}

export async function obstaclesToDeleting(
  platform: Platform,
  tx: Transaction,
  personId: string,
): Promise<Obstacle[]> {
  const obstacles = [];
  for (const { obstaclesToErasure } of platform.personalData) {
    if (obstaclesToErasure) obstacles.push(...(await obstaclesToErasure(platform, tx, personId)));
  }
  return obstacles;
}

async function requireNoObstacle(
  platform: Platform,
  tx: Transaction,
  personId: string,
): Promise<void> {
  const obstacles = await obstaclesToDeleting(platform, tx, personId);
  if (obstacles.length > 0)
    throw new AppError("conflict", obstacles.map(({ reason }) => reason).join(" "));
}

async function erase(erasing: Erasing): Promise<void> {
  const { platform, tx, ids } = erasing;
  for (const { relations } of platform.personalData) {
    for (const relation of Object.values(relations)) await relation.erase(erasing);
  }
  await tx.person.updateMany({
    where: { id: ids },
    data: {
      name: FORMER_MEMBER,
      phone: null,
      timeZone: null,
      lastSignInAt: null,
      // Like a guest, it is in no list of accounts.
      isGuest: true,
      isTeacher: false,
      isOperator: false,
      // These can tell of poor eyesight.
      tileSize: "standard",
      tileSet: "classic",
      tableLayout: "round",
      speaksDiscards: false,
      groupsDiscards: false,
      pinnedLines: [],
    },
  });
}
