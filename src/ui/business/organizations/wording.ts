import type { Outputs } from "@/server/api/root";
import { dollars } from "@/ui/kit/text/money";
import { counted } from "@/ui/kit/text/wording";

export const ROLE_NAMES = {
  owner: "Owner",
  administrator: "Administrator",
  teacher: "Teacher",
} as const;

export const ORDER_WORDS = {
  quoted: "Quote",
  expired: "Expired quote",
  outdated: "Outdated quote",
  submitted: "Waiting for approval",
  approved: "Approved",
  declined: "Declined",
  withdrawn: "Withdrawn",
} as const;

export type QuoteLine = Outputs["orders"]["quote"]["lines"][number];

/** The total, with any credit that explains it. */
export function priceOf({ totalCents, lines }: { totalCents: number; lines: QuoteLine[] }): string {
  const total = dollars(totalCents);
  const credit = lines.find(({ kind }) => kind === "creditKept" || kind === "creditUsed");
  if (!credit) return total;
  const amount = dollars(Math.abs(credit.cents));
  return credit.kind === "creditKept"
    ? `${total}, leaving a credit of ${amount}`
    : `${total}, after a credit of ${amount}`;
}

export function licensesOrdered({
  licenses,
  licensesBefore,
}: {
  licenses: number;
  licensesBefore: number;
}): string {
  if (licensesBefore === 0) return counted(licenses, "seat");
  return `${counted(licenses - licensesBefore, "more seat")}, making ${licenses}`;
}

export function orderFollowUp(sendsMail: boolean): string {
  return sendsMail
    ? "We will e-mail you when its seats are live."
    : "This school sends no e-mail, so look here again to see when its seats are live.";
}
