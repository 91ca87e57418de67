// Each amount and date expected here is worked out from the price list and the affiliates' terms,
// and never taken from Stripe's answer.
import { DateTime } from "luxon";
import Stripe from "stripe";
import { COMMISSION_PERCENT, DISCOUNT_PERCENT } from "@/server/business/affiliates/terms";
import {
  GRACE_DAYS,
  PRICE_CENTS,
  type Interval,
  type PaidPlanChoice,
} from "@/server/people/entitlements/plans";
import { after, DAY, HOUR, MINUTE } from "@/server/platform/clock";
import { found, isAppError } from "@/server/platform/errors";
import { previewUpgrade, upgrade } from "../own-subscription";
import type { BillingState } from "./billing-state";
import { priceAtCheckout, subscribe, type Buyer } from "./buyer";
import type { Facts } from "./differences";
import { saveCard, saveEmptyBankAccount } from "./payment-methods";
import { readUntil } from "./wait";

export type CaseContext = {
  buyer: Buyer;
  signal: AbortSignal;
  compare<Came extends Facts>(moment: string, came: Came, expected: Partial<Came>): void;
  /** Compares what the school has stored, once it has read Stripe again. */
  expectBillingState(moment: string, expected: Partial<BillingState>): Promise<void>;
};

export type Case = { name: string; run(context: CaseContext): Promise<void> };

const MONTHLY: PaidPlanChoice = { plan: "player", interval: "month" };
const YEARLY: PaidPlanChoice = { plan: "player", interval: "year" };
const TEACHER: PaidPlanChoice = { plan: "teacher", interval: "month" };

/** Stripe leaves a renewal's invoice as a draft for about an hour, and only then charges it. */
const WHILE_A_DRAFT = 10 * MINUTE;
const ONCE_CHARGED = 3 * HOUR;
const ONCE_DEBITED = 7 * DAY;

function priceOf({ plan, interval }: PaidPlanChoice): number {
  const cents = PRICE_CENTS[plan][interval];
  return cents - Math.round((cents * DISCOUNT_PERCENT) / 100);
}

function commissionOn(...payments: number[]): number {
  return payments.reduce((sum, cents) => sum + Math.round((cents * COMMISSION_PERCENT) / 100), 0);
}

function termsAfter(start: Date, interval: Interval, terms = 1): Date {
  return DateTime.fromJSDate(start, { zone: "utc" })
    .plus({ [interval]: terms })
    .toJSDate();
}

async function buyByCard(
  buyer: Buyer,
  choice: PaidPlanChoice,
): Promise<{ start: Date; end: Date }> {
  await saveCard(buyer, "good");
  await subscribe(buyer, choice);
  const start = buyer.clock.now();
  return { start, end: termsAfter(start, choice.interval) };
}

/** Leaves exactly half of the month unused, and gives the month's end. */
async function passHalfAMonth(buyer: Buyer): Promise<Date> {
  const { start, end } = await buyByCard(buyer, MONTHLY);
  await buyer.clock.advanceTo(after(start, (end.getTime() - start.getTime()) / 2));
  return end;
}

async function purchase({ buyer, compare, expectBillingState }: CaseContext): Promise<void> {
  const price = priceOf(YEARLY);
  const totalCents = await priceAtCheckout(buyer, YEARLY);
  compare("At Checkout", { totalCents }, { totalCents: price });
  await expectBillingState("Before paying", { plan: "free", paidCents: [] });

  const { end } = await buyByCard(buyer, YEARLY);
  await expectBillingState("After paying", {
    plan: "player",
    status: "active",
    termEnds: end,
    paidCents: [price],
    commissionCents: commissionOn(price),
  });
}

async function renewal({ buyer, expectBillingState }: CaseContext): Promise<void> {
  const price = priceOf(MONTHLY);
  const { start, end } = await buyByCard(buyer, MONTHLY);
  await buyer.clock.advanceTo(after(end, WHILE_A_DRAFT));
  await expectBillingState("While the invoice is a draft", { plan: "player", paidCents: [price] });

  await buyer.clock.advanceTo(after(end, ONCE_CHARGED));
  await expectBillingState("After the renewal", {
    plan: "player",
    termEnds: termsAfter(start, "month", 2),
    paidCents: [price, price],
    commissionCents: commissionOn(price, price),
  });
}

async function expectUpgrade(
  { buyer: { platform, actor }, compare, expectBillingState }: CaseContext,
  choice: PaidPlanChoice,
  { dueCents, termEnds }: { dueCents: number; termEnds: Date },
): Promise<void> {
  const preview = await previewUpgrade(platform, actor, choice);
  const shown = { dueCents: preview.dueCents, termEnds: new Date(preview.endsAt) };
  compare("In the preview", shown, { dueCents, termEnds });

  await upgrade(platform, actor, {
    ...choice,
    pricedAt: preview.pricedAt,
    dueCents: preview.dueCents,
  });
  const paidCents = [priceOf(MONTHLY), dueCents];
  await expectBillingState("After the upgrade", {
    ...choice,
    termEnds,
    paidCents,
    commissionCents: commissionOn(...paidCents),
  });
}

async function upgradeToYearly(context: CaseContext): Promise<void> {
  await passHalfAMonth(context.buyer);
  await expectUpgrade(context, YEARLY, {
    dueCents: priceOf(YEARLY) - Math.round(priceOf(MONTHLY) / 2),
    termEnds: termsAfter(context.buyer.clock.now(), "year"),
  });
}

async function upgradeToTeacher(context: CaseContext): Promise<void> {
  const termEnds = await passHalfAMonth(context.buyer);
  const dueCents = Math.round(priceOf(TEACHER) / 2) - Math.round(priceOf(MONTHLY) / 2);
  await expectUpgrade(context, TEACHER, { dueCents, termEnds });
}

async function declinedUpgrade({ buyer, compare, expectBillingState }: CaseContext): Promise<void> {
  const { platform, actor } = buyer;
  const termEnds = await passHalfAMonth(buyer);
  await saveCard(buyer, "declined");
  const { pricedAt, dueCents } = await previewUpgrade(platform, actor, YEARLY);
  const answer = await upgrade(platform, actor, { ...YEARLY, pricedAt, dueCents }).then(
    () => "accepted",
    (error: unknown) => {
      if (isAppError(error) && error.cause instanceof Stripe.errors.StripeCardError)
        return "declined";
      throw error;
    },
  );
  compare("On upgrading", { answer }, { answer: "declined" });
  await expectBillingState("Afterward", {
    ...MONTHLY,
    status: "active",
    termEnds,
    paidCents: [priceOf(MONTHLY)],
    unpaidCents: [],
  });
}

/** Gives the end of the grace. */
async function failRenewal({ buyer, expectBillingState }: CaseContext): Promise<Date> {
  const price = priceOf(MONTHLY);
  const { end } = await buyByCard(buyer, MONTHLY);
  await saveCard(buyer, "declined");
  await buyer.clock.advanceTo(after(end, ONCE_CHARGED));
  const accessEnds = after(end, GRACE_DAYS * DAY);
  await expectBillingState("After the failure", {
    plan: "player",
    status: "past_due",
    accessEnds,
    paidCents: [price],
    unpaidCents: [price],
    letters: 1,
  });
  return accessEnds;
}

async function failureThenNewCard(context: CaseContext): Promise<void> {
  const { stripe, payer } = context.buyer;
  const price = priceOf(MONTHLY);
  await failRenewal(context);
  await saveCard(context.buyer, "good");
  const invoices = await stripe.invoices.list({ customer: payer.customerId });
  await stripe.invoices.pay(found(invoices.data[0], "invoice").id);
  await context.expectBillingState("After paying", {
    plan: "player",
    status: "active",
    paidCents: [price, price],
    unpaidCents: [],
    commissionCents: commissionOn(price, price),
  });
}

/** The status is left out, because it follows the account's own settings for retries. */
async function failureThenLapse(context: CaseContext): Promise<void> {
  const price = priceOf(MONTHLY);
  const graceEnds = await failRenewal(context);
  await context.buyer.clock.advanceTo(after(graceEnds, HOUR));
  await context.expectBillingState("After the grace", {
    plan: "free",
    paidCents: [price],
    commissionCents: commissionOn(price),
  });
}

async function failedDebit({
  buyer,
  signal,
  compare,
  expectBillingState,
}: CaseContext): Promise<void> {
  const { stripe, clock, payer } = buyer;
  await saveEmptyBankAccount(buyer);
  await subscribe(buyer, YEARLY, {
    payment_settings: { payment_method_types: ["us_bank_account"] },
  });
  await expectBillingState("Before the money arrives", { plan: "free" });

  // Stripe settles a test debit in real time, whatever its test clock says, so allow for both.
  await clock.advanceTo(after(clock.now(), ONCE_DEBITED));
  const invoice = await readUntil(
    async () => (await stripe.invoices.list({ customer: payer.customerId })).data[0]?.status,
    (status) => status !== "open",
    signal,
  );
  compare("At Stripe", { invoice }, { invoice: "void" });
  await expectBillingState("After the failure", {
    plan: "free",
    paidCents: [],
    unpaidCents: [],
    commissionCents: 0,
    letters: 1,
  });
  const totalCents = await priceAtCheckout(buyer, YEARLY);
  compare("On buying again", { totalCents }, { totalCents: priceOf(YEARLY) });
}

async function refund({ buyer, expectBillingState }: CaseContext): Promise<void> {
  const { stripe, payer } = buyer;
  const price = priceOf(YEARLY);
  const half = Math.round(price / 2);
  await buyByCard(buyer, YEARLY);
  await expectBillingState("After paying", { commissionCents: commissionOn(price) });
  const charges = await stripe.charges.list({ customer: payer.customerId });
  const charge = found(charges.data[0], "charge").id;

  await stripe.refunds.create({ charge, amount: half });
  await expectBillingState("After refunding half", {
    refundedCents: half,
    commissionCents: commissionOn(price - half),
  });
  await stripe.refunds.create({ charge });
  await expectBillingState("After refunding the rest", {
    plan: "player",
    refundedCents: price,
    commissionCents: 0,
  });
}

export const CASES: Case[] = [
  { name: "Purchase with an affiliate's code", run: purchase },
  { name: "Renewal after a month", run: renewal },
  { name: "Upgrade from monthly to yearly", run: upgradeToYearly },
  { name: "Upgrade from Player to Teacher", run: upgradeToTeacher },
  { name: "Upgrade with a declined card", run: declinedUpgrade },
  { name: "Failed renewal, then a new card", run: failureThenNewCard },
  { name: "Failed renewal, never paid", run: failureThenLapse },
  { name: "Failed first bank debit", run: failedDebit },
  { name: "Refund of half, then the rest", run: refund },
];
