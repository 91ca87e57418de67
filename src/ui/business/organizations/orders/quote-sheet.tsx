import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Sheet } from "@/ui/kit/sheet";
import { LocalDate } from "@/ui/kit/text/local-date";
import { dollars } from "@/ui/kit/text/money";
import { withoutScheme } from "@/ui/kit/text/wording";
import { ORDER_WORDS } from "../wording";
import { QuoteLines } from "./quote-lines";

type QuoteSheetProps = Outputs["orders"]["quote"] & { sendsMail: boolean };

export function QuoteSheet(quote: QuoteSheetProps): ReactNode {
  const { number, buyer, seller, licenses, licenseCents, status, lines, endsAt, purchaseOrder } =
    quote;
  const site = withoutScheme(seller.address);
  return (
    <Sheet className="grid grid-cols-1 gap-6 print:gap-5">
      <header className="flex flex-wrap items-start justify-between gap-4 border-b-4 border-felt pb-4">
        <div className="min-w-0">
          <p className="font-display text-2xl font-semibold">{seller.name}</p>
          <p>{site}</p>
          <p>{seller.email}</p>
        </div>
        <h2 className="text-3xl text-felt">
          {purchaseOrder ? "Order" : "Quote"} {number}
        </h2>
      </header>

      <div className="flex flex-wrap justify-between gap-x-8 gap-y-4">
        <div className="min-w-0 flex-1 basis-56">
          <p>Prepared for</p>
          <p className="text-lg font-bold">{buyer}</p>
          {quote.billingName && <p>Attention: {quote.billingName}</p>}
          <p>{quote.billingAddress}</p>
          <p>{quote.billingEmail}</p>
        </div>
        <dl className="grid grid-cols-[auto_auto] content-start gap-x-4">
          <Fact name="Date">
            <LocalDate iso={quote.quotedAt} />
          </Fact>
          {purchaseOrder && <Fact name="Purchase order">{purchaseOrder}</Fact>}
          {status === "quoted" ? (
            <Fact name="Good until">
              <LocalDate iso={quote.goodUntil} />
            </Fact>
          ) : (
            <Fact name="Status">{ORDER_WORDS[status]}</Fact>
          )}
          <Fact name="Terms">Net {quote.daysToPay}</Fact>
          {quote.taxExemption && <Fact name="Tax exemption">{quote.taxExemption}</Fact>}
        </dl>
      </div>

      <QuoteLines {...quote} />

      <ul className="grid list-disc gap-1 pl-6">
        <li>This is not an invoice. Seats go live when we approve your order.</li>
        <li>The invoice is due in {quote.daysToPay} days, and may be paid by check.</li>
        {endsAt ? (
          <li>
            It will be no more than this, since each day that passes leaves less to pay for.
            {lines.some(({ kind }) => kind === "creditKept") &&
              " The credit shrinks in the same way, until the order is approved."}
          </li>
        ) : (
          <li>Sales tax is added where it applies, unless you are exempt.</li>
        )}
        <li>
          The seats renew each year, now at {dollars(licenses * licenseCents)}, unless you turn
          renewal off.{" "}
          {quote.sendsMail
            ? "We write to you first."
            : "This school sends no e-mail, so please note the date."}
        </li>
        <li className="wrap-anywhere">The full terms are at {site}/organizations/terms.</li>
      </ul>

      {status === "quoted" && (
        <div className="mt-8 grid grid-cols-3 gap-4 *:border-t *:pt-1">
          <p>Approved by</p>
          <p>Date</p>
          <p>Purchase order</p>
        </div>
      )}
    </Sheet>
  );
}

function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt>{name}</dt>
      <dd className="font-bold wrap-anywhere">{children}</dd>
    </>
  );
}
