import type { LicenseOrder } from "@/generated/prisma/client";

export type QuoteLine = {
  kind: "licenses" | "unused" | "tax" | "creditUsed" | "creditKept" | "owed";
  cents: number;
};

/** They add up to its total. The licenses come first, and a line that would be zero is left out. */
export function linesOf(order: LicenseOrder): QuoteLine[] {
  const { totalCents, unusedCents, taxCents, balanceCents } = order;
  const adjustments: QuoteLine[] = [
    { kind: "unused", cents: unusedCents },
    { kind: "tax", cents: taxCents },
    { kind: kindOfBalance(order), cents: balanceCents },
  ];
  return [
    { kind: "licenses", cents: totalCents - unusedCents - taxCents - balanceCents },
    ...adjustments.filter(({ cents }) => cents !== 0),
  ];
}

function kindOfBalance({ totalCents, balanceCents }: LicenseOrder): QuoteLine["kind"] {
  if (balanceCents < 0) return "creditUsed";
  return totalCents === 0 ? "creditKept" : "owed";
}
