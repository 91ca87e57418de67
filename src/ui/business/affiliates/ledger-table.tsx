import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { PLAN_TITLES } from "@/ui/business/billing/plans";
import { DataTable, type Column } from "@/ui/kit/data-table";
import { Empty } from "@/ui/kit/states";
import { LocalDate } from "@/ui/kit/text/local-date";
import { dollars } from "@/ui/kit/text/money";

const REASONS = {
  purchase: "First payment",
  renewal: "Renewal",
  upgrade: "Upgrade",
  refund: "Refund",
  refundFailed: "A refund that failed",
  dispute: "Payment disputed",
  disputeWon: "Dispute settled in our favor",
};

const BASES = { code: "your code", class: "your class", link: "your link" };

type LedgerEntry = NonNullable<Outputs["affiliates"]["ledger"]>["entries"][number];

function statusOf({ status, payableAt, paidAt }: LedgerEntry): ReactNode {
  if (status === "reversed") return "Reversed";
  if (paidAt)
    return (
      <>
        Paid on <LocalDate iso={paidAt} />
      </>
    );
  if (status === "approved") return "Approved";
  return (
    <>
      Pending until <LocalDate iso={payableAt} />
    </>
  );
}

const COLUMNS: Column<LedgerEntry>[] = [
  { heading: "Date", cell: ({ at }) => <LocalDate iso={at} /> },
  { heading: "Amount", isNumber: true, cell: ({ cents }) => dollars(cents) },
  {
    heading: "Reason",
    cell: ({ reason, plan, basis }) =>
      `${REASONS[reason]}: ${PLAN_TITLES[plan]}, through ${BASES[basis]}`,
  },
  { heading: "Status", cell: statusOf },
];

export function LedgerTable({ entries }: { entries: LedgerEntry[] }): ReactNode {
  if (entries.length === 0) {
    return (
      <Empty title="Nothing earned yet">
        A line appears here when someone you sent pays for a plan.
      </Empty>
    );
  }
  return (
    <DataTable
      label="Your ledger"
      columns={COLUMNS}
      rows={entries}
      keyOf={({ number }) => number}
    />
  );
}
