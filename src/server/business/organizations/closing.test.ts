import { describe, expect, it } from "vitest";
import { entitlementsOf } from "@/server/people/entitlements/entitlements";
import { openSchool } from "@/server/testing/school";
import { mailAbout, passAYear, sampleOrganization } from "./testing/sample-organization";

const school = await openSchool({ billing: true });
const { db } = school.platform;

const pending = async () => (await school.operator()).api.operator;
const close = ({ owner, ours }, by = owner) =>
  by.api.organizations.close({ ...ours, confirmation: "close" });

async function subscriptionsAtStripe({ ours }) {
  const { customerId } = await db.payer.findFirst({ where: ours });
  return (await school.stripe.sdk.subscriptions.list({ customer: customerId, status: "all" })).data;
}

describe("closing an organization", () => {
  it("is for the owner, who must confirm it, and can then delete the account", async () => {
    const center = await sampleOrganization(school);
    const { owner, ours } = center;
    const administrator = await center.hire("administrator");
    await expect(close(center, administrator)).rejects.toThrow("Only the owner");
    await expect(owner.api.organizations.close({ ...ours, confirmation: "yes" })).rejects.toThrow(
      "type the word CLOSE",
    );
    expect((await owner.api.privacy.obstacles())[0].reason).toContain("close it");

    await close(center);
    await mailAbout(school, administrator.email, "Sample Center has closed");
    expect(await administrator.api.organizations.mine()).toEqual([]);
    await expect(close(center)).rejects.toMatchObject({ code: "NOT_FOUND" });
    await owner.api.privacy.deleteAccount({ confirmation: "DELETE" });
    expect((await db.person.findUnique({ where: { id: owner.id } })).name).toBe("Former member");
  });

  it("stops the renewal, withdraws a waiting order, and leaves an unpaid invoice owed", async () => {
    const center = await sampleOrganization(school);
    const { owner, ours } = center;
    await (await pending()).approveOrder(await center.order(40));
    const more = await center.order(50);
    await center.openClass("Sample Tuesdays", ["Sample Ames", "Sample Bell"]);
    const closing = await owner.api.organizations.closing(ours);
    expect(closing).toMatchObject({
      term: { licenses: 40 },
      waitingNumber: (await owner.api.orders.quote(more)).number,
      unpaid: [{ totalCents: 120000 }],
      runningClasses: 1,
      members: 2,
    });

    await school.runJobs();
    school.mailbox.unread.length = 0;
    await close(center);
    await school.stripe.deliverEvents();
    await school.runJobs();
    expect(new Set(school.mailbox.unread.map(({ subject }) => subject))).toEqual(
      new Set(["Sample Center has closed on Fourteen"]),
    );
    const [{ id: invoiceId, number, pageUrl }] = closing.unpaid;
    for (const address of [owner.email, "payable@example.org"]) {
      const { text } = await mailAbout(school, address, "Sample Center has closed");
      expect(text).toContain(`Invoice ${number}, for $1,200.00, is still owed: ${pageUrl}`);
    }
    await passAYear(school);
    const operator = await pending();
    await expect(operator.approveOrder(more)).rejects.toThrow("already been withdrawn");
    expect(await db.invoice.count({ where: { payer: ours } })).toBe(1);
    expect((await operator.orders()).unpaid).toMatchObject([
      { id: invoiceId, organization: { name: "Sample Center" } },
    ]);
    await operator.receiveCheck({ invoiceId, checkNumber: "1" });
    expect((await operator.orders()).unpaid).toEqual([]);
  });

  it("leaves a member the account, the code and the progress, on the free plan", async () => {
    const center = await sampleOrganization(school, { licenses: 5 });
    const teacher = await center.hire("teacher");
    const classId = await center.openClass("Sample Tuesdays", ["Sample Ames"], teacher);
    const [{ code, personId }] = await center.members();
    await db.lessonProgress.create({
      data: { personId, lessonSlug: "sample", updatedAt: school.clock.now() },
    });

    await close(center);
    const member = await school.student(code);
    expect(await db.lessonProgress.count({ where: { personId } })).toBe(1);
    expect(
      await db.enrollment.findFirst({ where: { personId }, include: { class: true } }),
    ).toMatchObject({
      status: "active",
      class: { archivedAt: school.clock.now() },
    });
    expect((await entitlementsOf(school.platform, member)).plan).toBe("free");
    expect((await member.api.accounts.takePrivateCode()).code).not.toBe(code);
    await expect(
      teacher.api.classes.setArchived({ classId, archived: false }),
    ).rejects.toMatchObject({ code: "NOT_FOUND" });
    expect(await subscriptionsAtStripe(center)).toMatchObject([{ status: "canceled" }]);
  });

  it("shuts every way in: the join code, an invitation and an open checkout", async () => {
    const center = await sampleOrganization(school);
    const { owner, ours } = center;
    const { joinCode } = await center.overview();
    const invited = await school.teacher();
    const token = await center.invite(invited, "teacher");
    const { url } = await owner.api.orders.buyByCard({ ...ours, licenses: 5, email: owner.email });

    await close(center);
    await expect(
      school.visitor().api.licenses.claim({ code: joinCode, name: "Sample Late" }),
    ).rejects.toThrow("Sample Center has closed");
    expect(await invited.api.organizations.invitation({ token })).toBeNull();
    await school.stripe.pay(url);
    expect(await subscriptionsAtStripe(center)).toEqual([]);
  });

  it("changes nothing while Stripe can't stop the renewal", async () => {
    const center = await sampleOrganization(school, { licenses: 5 });
    school.stripe.breakCalls(/\/v1\/subscriptions\//);
    await expect(close(center)).rejects.toThrow("payment service");
    school.stripe.breakCalls(null);
    expect((await center.overview()).licenses.paid).toBe(5);
  });
});
