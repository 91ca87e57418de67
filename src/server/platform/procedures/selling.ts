import { billingSettings } from "../billing-settings";
import { operatorProcedure, personProcedure } from "./trpc";

/** Only where plans are sold. Limited, because Stripe limits the whole school's requests. */
export const buyerProcedure = personProcedure.use(async ({ ctx, next }) => {
  billingSettings(ctx.platform);
  await ctx.platform.limits.spend("billingFromPerson", ctx.actor.id);
  return next();
});

export const sellerProcedure = operatorProcedure.use(({ ctx, next }) => {
  billingSettings(ctx.platform);
  return next();
});
