import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { ButtonLink } from "@/ui/kit/button";
import { Notice } from "@/ui/kit/notice";
import { PrintButton } from "@/ui/kit/print-button";
import { orderFollowUp } from "../wording";
import { PlaceOrder, WithdrawOrder } from "./purchase-order";
import { QuoteSheet } from "./quote-sheet";

type QuoteScreenProps = {
  organizationId: string;
  quote: Outputs["orders"]["quote"];
  sendsMail: boolean;
};

const STATUS_WORDS = {
  quoted:
    "Print this for whoever signs. When you have a purchase-order number, come back and place the order.",
  expired: "This quote has expired.",
  outdated: "Your seats have changed since this quote, so its price no longer holds.",
  submitted: "Your order is waiting for approval.",
  approved: "This order is approved. Its invoice is under Orders and invoices.",
  declined: "We couldn’t approve this order.",
  withdrawn: "This order was withdrawn, and you owe nothing for it.",
} as const;

export function QuoteScreen({ organizationId, quote, sendsMail }: QuoteScreenProps): ReactNode {
  const { status, waitingNumber } = quote;
  const isBlocked = status === "quoted" && waitingNumber !== null;
  return (
    <>
      <div className="flex flex-wrap items-center gap-3 print:hidden">
        <Notice className="flex-1 basis-80">
          {isBlocked
            ? `Order ${waitingNumber} is waiting for approval. To order this quote instead, withdraw that one first.`
            : STATUS_WORDS[status]}{" "}
          {quote.declineReason}
          {status === "submitted" && orderFollowUp(sendsMail)}
        </Notice>
        <PrintButton />
        {status === "quoted" && !isBlocked && (
          <PlaceOrder organizationId={organizationId} quote={quote} />
        )}
        {(status === "expired" || status === "outdated") && (
          <ButtonLink href={`/organizations/${organizationId}/orders`}>Get a new quote</ButtonLink>
        )}
        {status === "submitted" && <WithdrawOrder organizationId={organizationId} quote={quote} />}
      </div>
      <QuoteSheet {...quote} sendsMail={sendsMail} />
    </>
  );
}
