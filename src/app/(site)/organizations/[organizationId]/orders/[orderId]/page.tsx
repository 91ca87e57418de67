import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { siteSettings } from "@/server/api/public-pages";
import { PlaceOrder, WithdrawOrder } from "@/ui/business/organizations/orders/purchase-order";
import { QuoteSheet } from "@/ui/business/organizations/orders/quote-sheet";
import { orderFollowUp } from "@/ui/business/organizations/wording";
import { ButtonLink } from "@/ui/kit/button";
import { Notice } from "@/ui/kit/notice";
import { PrintButton } from "@/ui/kit/print-button";

export const metadata: Metadata = { title: "Quote" };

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

export default async function QuotePage({
  params,
}: RouteProps<"organizationId" | "orderId">): Promise<ReactNode> {
  const { organizationId, orderId } = await params;
  const quote = await orRefusalPage(api.orders.quote({ organizationId, orderId }));
  const { sendsMail } = siteSettings();
  const { status, waitingNumber } = quote;
  const isHeldUp = status === "quoted" && waitingNumber !== null;
  return (
    <>
      <div className="flex flex-wrap items-center gap-3 print:hidden">
        <Notice className="flex-1 basis-80">
          {isHeldUp
            ? `Order ${waitingNumber} is waiting for approval. To order this quote instead, withdraw that one first.`
            : STATUS_WORDS[status]}{" "}
          {quote.declineReason}
          {status === "submitted" && orderFollowUp(sendsMail)}
        </Notice>
        <PrintButton />
        {status === "quoted" && !isHeldUp && (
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
