import { z } from "zod";
import { after, DAY } from "@/server/platform/clock";
import { defineJob } from "@/server/platform/jobs/jobs";
import { sendRenewalLetter, payersOwedLetters } from "../letters/due-letters";
import { followAccountAddress } from "../letters/recipients";
import { payersBehind } from "./payers-behind";
import { syncPayer } from "./sync";

/** Well past the three days for which Stripe resends an event. */
const EVENTS_KEPT_DAYS = 30;

export const reconcilePayerJob = defineJob({
  name: "reconcile-payer",
  data: z.object({ id: z.string(), customerId: z.string() }),
  async run(platform, payer) {
    const { db, clock } = platform;
    const began = clock.now();
    await syncPayer(platform, payer);
    await db.stripeEvent.updateMany({
      where: { customerId: payer.customerId, handledAt: null, receivedAt: { lte: began } },
      data: { handledAt: began },
    });
    await db.payer.update({ where: { id: payer.id }, data: { reconciledAt: began } });
    await followAccountAddress(platform, payer.id);
    // After the sync, so that nobody is warned of a renewal that is already canceled.
    await sendRenewalLetter(platform, payer.id);
  },
});

/** Reads whoever has changed or is owed a letter, so a lost event costs a day at most. */
export const reconcileJob = defineJob({
  name: "reconcile-billing",
  data: z.object({}),
  cron: "20 13 * * *",
  async run(platform) {
    const { settings, db, clock, jobs } = platform;
    if (!settings.billing) return;
    const ids = [...(await payersBehind(platform)), ...(await payersOwedLetters(platform))];
    const payers = await db.payer.findMany({
      where: { id: { in: ids } },
      select: { id: true, customerId: true },
    });
    for (const payer of payers) await jobs.send(reconcilePayerJob, payer);
    const handledAt = { lt: after(clock.now(), -EVENTS_KEPT_DAYS * DAY) };
    await db.stripeEvent.deleteMany({ where: { handledAt } });
  },
});
