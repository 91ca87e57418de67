import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { DataTable, type Column } from "@/ui/kit/data-table";
import { LocalDate } from "@/ui/kit/text/local-date";
import { dollars } from "@/ui/kit/text/money";

const STATUSES = { paid: "Paid", open: "Not paid yet", overdue: "Overdue", void: "Canceled" };

type Receipt = Outputs["billing"]["mine"]["invoices"][number];

function ReceiptLink({ issuedAt, pageUrl }: Receipt): ReactNode {
  const date = <LocalDate iso={issuedAt} />;
  if (!pageUrl) return date;
  return (
    <a href={pageUrl} target="_blank" rel="noreferrer" className="lone-link">
      {date}
    </a>
  );
}

const COLUMNS: Column<Receipt>[] = [
  { heading: "Receipt", cell: (receipt) => <ReceiptLink {...receipt} /> },
  { heading: "Amount", isNumber: true, cell: ({ totalCents }) => dollars(totalCents) },
  {
    heading: "Status",
    cell: ({ status, refundedCents }) =>
      refundedCents > 0 ? `${dollars(refundedCents)} refunded` : STATUSES[status],
  },
];

export function Receipts({ invoices }: { invoices: Receipt[] }): ReactNode {
  return (
    <DataTable
      label="Your payments"
      columns={COLUMNS}
      rows={invoices}
      keyOf={({ number }) => number}
    />
  );
}
