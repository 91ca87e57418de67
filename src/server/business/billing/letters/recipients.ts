// Whom billing's letters reach.
import type { Payer } from "@/generated/prisma/client";
import type { Transaction } from "@/server/platform/database";
import type { Reader } from "@/server/platform/mail/reader-date";
import type { Platform } from "@/server/platform/platform";
import { isCustomerDeleted } from "../payers";
import { askStripe } from "../stripe";

export type BillingRecipient = Reader & {
  address: string;
  /** False for an organization's billing contact who doesn't administer it. */
  canAct: boolean;
};

export type Recipients = {
  recipients: BillingRecipient[];
  organization: { id: string; name: string; administrators: string[] } | null;
};

const WITH_ADDRESS = { select: { name: true, timeZone: true, email: true } } as const;

/** Each address is there once. A deleted account and a closed organization have no recipients. */
export async function recipientsOf(tx: Transaction, payerId: string): Promise<Recipients> {
  const { person, organization, ...payer } = await tx.payer.findUniqueOrThrow({
    where: { id: payerId },
    include: { person: WITH_ADDRESS, organization: true },
  });
  if (person) {
    const own = person.email?.address;
    const atStripe = own && followsAccount(payer) ? null : payer.email;
    const recipients = [own, atStripe].flatMap((address) =>
      address ? { address, timeZone: person.timeZone, canAct: true } : [],
    );
    return { recipients: onceEach(recipients), organization: null };
  }
  if (!organization || organization.closedAt) return { recipients: [], organization: null };

  const { id, name } = organization;
  const administrators = await tx.person.findMany({
    where: { organizationRoles: { some: { organizationId: id, role: { not: "teacher" } } } },
    ...WITH_ADDRESS,
  });
  const recipients = administrators.flatMap(({ email, timeZone }) =>
    email ? { address: email.address, timeZone, canAct: true } : [],
  );
  if (payer.email) recipients.push({ address: payer.email, timeZone: null, canAct: false });
  const names = administrators.map((each) => each.name).sort(new Intl.Collator("en-US").compare);
  return { recipients: onceEach(recipients), organization: { id, name, administrators: names } };
}

function onceEach(recipients: BillingRecipient[]): BillingRecipient[] {
  const addresses = recipients.map(({ address }) => address.toLowerCase());
  return recipients.filter(({ address }, at) => addresses.indexOf(address.toLowerCase()) === at);
}

/** An address that the buyer gave for billing alone stays when the account's address changes. */
function followsAccount({ email, accountEmail }: Pick<Payer, "email" | "accountEmail">): boolean {
  return email === null || email === accountEmail;
}

/** Gives Stripe the address for a person's receipts, which our letters then go to as well. */
export async function giveAddress(platform: Platform, payer: Payer, email: string): Promise<void> {
  const { db } = platform;
  const { id, customerId, personId } = payer;
  if (!(await isCustomerDeleted(platform, payer))) {
    await askStripe(platform, (stripe) => stripe.customers.update(customerId, { email }));
  }
  const account = await db.emailAddress.findFirst({ where: { personId: personId ?? "" } });
  await db.payer.update({ where: { id }, data: { email, accountEmail: account?.address } });
}

/** Brings Stripe's address up to date with the account's, which a teacher may have corrected. */
export async function followAccountAddress(platform: Platform, payerId: string): Promise<void> {
  const { person, ...payer } = await platform.db.payer.findUniqueOrThrow({
    where: { id: payerId },
    include: { person: WITH_ADDRESS },
  });
  const address = person?.email?.address;
  if (!address) return;
  if (address === payer.email) {
    await platform.db.payer.update({ where: { id: payerId }, data: { accountEmail: address } });
  } else if (followsAccount(payer)) {
    await giveAddress(platform, payer, address);
  }
}

/** Those with a running plan for whom `followAccountAddress` has work. */
export async function payersWithNewAddresses(tx: Transaction): Promise<string[]> {
  const payers = await tx.$queryRaw<{ id: string }[]>`
    SELECT p.id FROM "Payer" p JOIN "EmailAddress" a USING ("personId")
    WHERE a.address IS DISTINCT FROM p.email
      AND (p.email IS NULL OR p.email = p."accountEmail")
      AND EXISTS (SELECT FROM "Subscription" s WHERE s."payerId" = p.id AND s."endNoticeOwed")`;
  return payers.map(({ id }) => id);
}
