import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, currentProfile, orRefusalPage } from "@/server/api/pages";
import { siteSettings } from "@/server/api/public-pages";
import { ConfirmingPayment } from "@/ui/business/billing/after-checkout";
import { AddLicenses, BuyLicenses } from "@/ui/business/organizations/orders/buy-licenses";
import { LicensePrices } from "@/ui/business/organizations/orders/license-prices";
import {
  BillingPortal,
  LicensesOnHold,
  LicenseTerm,
  StoppedLicenses,
} from "@/ui/business/organizations/orders/license-term";
import { InvoiceList, OrderList } from "@/ui/business/organizations/orders/order-history";
import { orderFollowUp } from "@/ui/business/organizations/wording";
import { Notice } from "@/ui/kit/notice";
import { Section } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { overviewOf } from "../organization-page";

export const metadata: Metadata = { title: "Orders and invoices" };

export default async function OrdersPage({
  params,
  searchParams,
}: RouteProps<"organizationId", "checkout" | "orders" | "invoices">): Promise<ReactNode> {
  const { id: organizationId } = await overviewOf((await params).organizationId);
  const home = `/organizations/${organizationId}`;
  const offer = await api.orders.offer();
  if (!offer.isSelling) redirect(home);

  const query = await searchParams;
  const hasCheckedOut = query.checkout === "done";
  const book = await orRefusalPage(
    api.orders.overview({
      organizationId,
      afresh: hasCheckedOut,
      ordersPage: optionalNumber(query.orders),
      invoicesPage: optionalNumber(query.invoices),
    }),
  );
  if (book.isConfirming) return <ConfirmingPayment page={`${home}/orders`} />;

  const { term, hold, orders, invoices, waitingNumber } = book;
  const ongoing = term?.isStopped ? null : term;
  const waiting = waitingNumber !== null;
  const mayBuy = !waiting && !hold;
  const email = (await currentProfile())?.email?.address ?? "";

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
          Order {waitingNumber} is waiting for approval. {orderFollowUp(siteSettings().sendsMail)}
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
          <Pager paging={book.invoicePaging} name="invoices" noun="invoices" />
        </Section>
      )}
      {orders.length > 0 && (
        <Section id="orders" title="Quotes and orders">
          <OrderList orders={orders} page={`${home}/orders`} />
          <Pager paging={book.orderPaging} name="orders" noun="orders" />
        </Section>
      )}
    </>
  );
}
