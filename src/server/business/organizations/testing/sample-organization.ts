import { linkIn } from "@/server/testing/mailbox";

export const PURCHASE_ORDER = {
  purchaseOrder: "PO-2027-114",
  billingName: "Sample Bookkeeper",
  billingEmail: "payable@example.org",
  billingAddress: "1 Sample Street, Albany, NY 12207",
  taxExemption: "EX-123456",
};

export function sampleNames(count, prefix = "Sample Member") {
  const letters = (n) => String.fromCharCode(65 + Math.floor(n / 26), 97 + (n % 26));
  return Array.from({ length: count }, (_, n) => `${prefix} ${letters(n)}`);
}

/** An organization and its owner. In a school that sells plans, `licenses` are bought by card. */
export async function sampleOrganization(school, { licenses = 0, fiscalYearStart = 7 } = {}) {
  const owner = await school.teacher("Sample Director");
  const { id: organizationId } = await owner.api.organizations.create({
    name: "Sample Center",
    fiscalYearStart,
  });
  const ours = { organizationId };
  if (licenses > 0) {
    const { url } = await owner.api.orders.buyByCard({ ...ours, licenses, email: owner.email });
    await school.stripe.pay(url);
  }

  async function invite(person, role) {
    await owner.api.organizations.invite({ ...ours, email: person.email, role });
    const { text } = await mailAbout(school, person.email, "Join the staff");
    return new URL(linkIn({ text })).searchParams.get("token");
  }

  return {
    owner,
    ours,
    invite,
    overview: () => owner.api.organizations.overview(ours),
    summary: async () => (await owner.api.organizations.overview(ours)).licenses.summary,
    members: async () => (await owner.api.licenses.members(ours)).rows,
    handOut: (lines, by = owner) => by.api.licenses.handOut({ ...ours, text: lines.join("\n") }),
    async hire(role, name = `Sample ${role}`) {
      const person = await school.teacher(name);
      await person.api.organizations.accept({ token: await invite(person, role) });
      return person;
    },
    async openClass(name, lines = [], teacher = owner) {
      const { id: classId } = await teacher.api.classes.create({
        ...ours,
        name,
        cardSlug: "starter",
      });
      if (lines.length > 0) await teacher.api.students.add({ classId, text: lines.join("\n") });
      return classId;
    },
    /** Gives the order's ids. */
    async order(count, details = {}) {
      const { id: orderId } = await owner.api.orders.requestQuote({ ...ours, licenses: count });
      await owner.api.orders.submit({ ...ours, orderId, ...PURCHASE_ORDER, ...details });
      return { ...ours, orderId };
    },
  };
}

/** Sends what is queued, and skips that address's other mail. */
export async function mailAbout(school, address, subject) {
  await school.runJobs();
  for (;;) {
    const mail = await school.mailbox.next(address);
    if (mail.subject.includes(subject)) return mail;
  }
}

/** Goes just past the end of a year of licenses, with everyone still signed in. */
export async function passAYear(school) {
  await school.platform.db.session.updateMany({ data: { expiresAt: new Date("2999-01-01") } });
  await school.stripe.passDays(367);
}
