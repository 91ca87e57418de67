import { timingSafeEqual } from "node:crypto";
import type { Class } from "@/generated/prisma/client";
import type { Platform } from "@/server/platform/platform";
import { hashSecret } from "@/server/platform/secrets";
import type { Settings } from "@/server/platform/settings";

/**
 * One student's key, which stops working on leaving the class, or when the class's key is changed.
 */
export function studentsKey(
  settings: Settings,
  { id, calendarKey }: Pick<Class, "id" | "calendarKey">,
  personId: string,
): string {
  const signature = hashSecret(settings, `calendar ${calendarKey} ${personId}`);
  return [id, personId, signature.slice(0, 32)].join(".");
}

/** The key is the class's own, which its staff see, or a student's. */
export async function classOfKey({ db, settings }: Platform, key: string): Promise<Class | null> {
  const [id, personId] = key.split(".");
  if (!personId) return db.class.findUnique({ where: { calendarKey: key } });

  const joined = await db.class.findFirst({
    where: { id, enrollments: { some: { personId, status: "active" } } },
  });
  if (!joined) return null;
  const given = Buffer.from(key);
  const expected = Buffer.from(studentsKey(settings, joined, personId));
  return given.length === expected.length && timingSafeEqual(given, expected) ? joined : null;
}
