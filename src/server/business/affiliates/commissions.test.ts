import fc from "fast-check";
import { expect, it } from "vitest";
import { entriesFor } from "./commissions";

it("comes to exactly nothing when a payment is refunded in any parts, and never to less", () => {
  const parts = fc.array(fc.integer({ min: 1, max: 9000 }), { minLength: 1, maxLength: 8 });
  const property = fc.property(parts, fc.nat(12), (refunds, taxPercent) => {
    const paidCents = refunds.reduce((sum, cents) => sum + cents);
    const takebacks = [...refunds, paidCents].map((cents, at) => ({
      id: `takeback ${at}`,
      kind: at < refunds.length ? "refund" : "dispute",
      cents,
      wasUndone: false,
    }));
    const beforeTaxCents = Math.round((paidCents * 100) / (100 + taxPercent));
    const entries = entriesFor({ reason: "purchase", paidCents, beforeTaxCents, takebacks });
    expect(entries.reduce((sum, { cents }) => sum + cents, 0)).toBe(0);
    expect(entries.map(({ reason }) => reason)).not.toContain("dispute");
  });
  fc.assert(property, { seed: 14 });
});
