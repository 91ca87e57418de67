import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Notice } from "@/ui/kit/notice";
import { Section } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { orderFollowUp } from "../wording";
import { AddLicenses, BuyLicenses } from "./buy-licenses";
import { LicensePrices } from "./license-prices";
import { BillingPortal, LicensesOnHold, LicenseTerm, StoppedLicenses } from "./license-term";
import { InvoiceList, OrderList } from "./order-history";

type OrdersScreenProps = {
  organizationId: string;
  offer: Outputs["orders"]["offer"];
  overview: Outputs["orders"]["overview"];
  hasCheckedOut: boolean;
  email: string;
  sendsMail: boolean;
};

export function OrdersScreen({
  organizationId,
  offer,
  overview,
  hasCheckedOut,
  email,
  sendsMail,
}: OrdersScreenProps): ReactNode {
  const { term, hold, orders, invoices, waitingNumber } = overview;
  const ongoing = term?.isStopped ? null : term;
  const waiting = waitingNumber !== null;
  const mayBuy = !waiting && !hold;

  return (
    <>
      {hasCheckedOut && !hold && (
        <Notice tone={ongoing ? "success" : "info"}>
          Thank you.{" "}
          {ongoing
            ? "Your seats are ready to hand out."
            : "Your seats will be here as soon as the payment clears."}
        </Notice>
      )}
      {waiting && (
        <Notice>
          Order {waitingNumber} is waiting for approval. {orderFollowUp(sendsMail)}
        </Notice>
      )}
      <div className="grid grid-cols-1 gap-8 empty:hidden md:grid-cols-2">
        {term && (
          <Section title="Your seats">
            {term.isStopped ? (
              <StoppedLicenses organizationId={organizationId} term={term} />
            ) : (
              <LicenseTerm organizationId={organizationId} term={term} />
            )}
          </Section>
        )}
        {hold && (
          <Section title="Your seats">
            <LicensesOnHold organizationId={organizationId} hold={hold} />
          </Section>
        )}
        {mayBuy && (
          <Section title={ongoing ? "Add seats" : "Buy seats"}>
            <div className="paper-card p-5">
              {ongoing ? (
                <AddLicenses organizationId={organizationId} term={ongoing} />
              ) : (
                <BuyLicenses organizationId={organizationId} offer={offer} email={email} />
              )}
            </div>
          </Section>
        )}
        {!ongoing && mayBuy && (
          <Section title="Prices">
            <LicensePrices tiers={offer.tiers} />
          </Section>
        )}
      </div>
      {invoices.length > 0 && (
        <Section
          id="invoices"
          title="Invoices"
          actions={!term && hold !== "lapsed" && <BillingPortal organizationId={organizationId} />}
        >
          <InvoiceList invoices={invoices} />
          <Pager paging={overview.invoicePaging} name="invoices" noun="invoices" />
        </Section>
      )}
      {orders.length > 0 && (
        <Section id="orders" title="Quotes and orders">
          <OrderList orders={orders} page={`/organizations/${organizationId}/orders`} />
          <Pager paging={overview.orderPaging} name="orders" noun="orders" />
        </Section>
      )}
    </>
  );
}
