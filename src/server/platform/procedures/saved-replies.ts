import { setTimeout as rest } from "node:timers/promises";
import { after, DAY, MINUTE } from "../clock";
import { AppError } from "../errors";
import type { Platform } from "../platform";
import { hashSecret, seal, unseal } from "../secrets";

/** A call that has not ended by then was lost with its instance of the app. */
const LONGEST_CALL = 2 * MINUTE;
const KEPT_FOR = DAY;

/** A longer reply is a file that was read or written, which does no harm when repeated. */
const LONGEST_REPLY = 200_000;

const LOOK_EVERY_MS = 250;
const MOST_LOOKS = 60;

/** Does the work for the first call with this key, and gives later ones the same reply. */
export async function onlyOnce(
  platform: Platform,
  key: string,
  work: () => Promise<unknown>,
): Promise<unknown> {
  const { db, clock } = platform;
  const id = hashSecret(platform.settings, key);
  // A reply may hold a ticket or a name. Sealed under its key, only the sender can have it opened.
  const sealing = { ...platform.settings, authSecret: `${platform.settings.authSecret} ${key}` };

  for (let looks = 0; !(await claim(platform, id)); looks++) {
    const saved = await db.savedReply.findUnique({ where: { id } });
    const reply = saved?.sealedReply && unseal(sealing, saved.sealedReply);
    if (reply) return (JSON.parse(reply) as { data: unknown }).data;
    if (looks === MOST_LOOKS) {
      throw new AppError("unavailable", "We are still working on that. Please try again shortly.");
    }
    await rest(LOOK_EVERY_MS);
  }

  let reply: string | undefined;
  try {
    const data = await work();
    reply = JSON.stringify({ data });
    return data;
  } finally {
    const filing =
      reply && reply.length <= LONGEST_REPLY
        ? db.savedReply.updateMany({
            where: { id },
            data: { sealedReply: seal(sealing, reply), expiresAt: after(clock.now(), KEPT_FOR) },
          })
        : db.savedReply.deleteMany({ where: { id } });
    // The reply stands even if saving this copy fails.
    await filing.catch((err: unknown) => platform.log.warn({ err }, "A reply was not saved"));
  }
}

async function claim({ db, clock }: Platform, id: string): Promise<boolean> {
  const now = clock.now();
  const claimed = await db.$executeRaw`
    INSERT INTO "SavedReply" (id, "expiresAt") VALUES (${id}, ${after(now, LONGEST_CALL)})
    ON CONFLICT (id) DO UPDATE SET "expiresAt" = EXCLUDED."expiresAt", "sealedReply" = NULL
    WHERE "SavedReply"."expiresAt" <= ${now}`;
  return claimed > 0;
}
