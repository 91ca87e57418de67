import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { AddSeats, BuySeats } from "@/client/organizations/buy-seats";
import { BillingPortal, SeatTerm } from "@/client/organizations/seat-term";
import { InvoiceList, OrderList } from "@/components/organizations/order-history";
import { SeatPrices } from "@/components/organizations/seat-prices";
import { ListLimit } from "@/components/ui/list-limit";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/page";
import { api, currentProfile, LONGEST_LIST } from "@/server/api/pages";
import { overviewOf } from "../organization-page";

export const metadata: Metadata = { title: "Orders and invoices" };

export default async function OrdersPage({
  params,
  searchParams,
}: RouteProps<"organizationId", "checkout">): Promise<ReactNode> {
  const { id: organizationId } = await overviewOf((await params).organizationId);
  const home = `/organizations/${organizationId}`;
  const offer = await api.orders.offer();
  if (!offer.isSelling) redirect(home);

  const hasCheckedOut = (await searchParams).checkout === "done";
  const { term, orders, invoices } = await api.orders.book({
    organizationId,
    afresh: hasCheckedOut,
  });
  const waiting = orders.find(({ status }) => status === "submitted");
  const email = (await currentProfile())?.email?.address ?? "";

  return (
    <>
      {hasCheckedOut && (
        <Notice tone={term ? "success" : "info"}>
          Thank you.{" "}
          {term
            ? "Your seats are ready to hand out."
            : "Your seats will be here as soon as the payment clears."}
        </Notice>
      )}
      {waiting && (
        <Notice>
          Order {waiting.number} is waiting for approval. We will e-mail you when its seats are
          live.
        </Notice>
      )}
      <div className="grid grid-cols-1 gap-8 empty:hidden md:grid-cols-2">
        {term && (
          <Section title="Your seats">
            <SeatTerm {...{ organizationId, term }} />
          </Section>
        )}
        {!waiting && (
          <Section title={term ? "Add seats" : "Buy seats"}>
            <div className="paper-card p-5">
              {term ? (
                <AddSeats {...{ organizationId, term }} />
              ) : (
                <BuySeats {...{ organizationId, offer, email }} />
              )}
            </div>
          </Section>
        )}
        {!term && !waiting && (
          <Section title="Prices">
            <SeatPrices tiers={offer.tiers} />
          </Section>
        )}
      </div>
      {invoices.length > 0 && (
        <Section
          title="Invoices"
          actions={!term && <BillingPortal organizationId={organizationId} />}
        >
          <InvoiceList invoices={invoices} />
          <ListLimit rows={invoices} limit={LONGEST_LIST} kept="newest invoices" />
        </Section>
      )}
      {orders.length > 0 && (
        <Section title="Quotes and orders">
          <OrderList orders={orders} page={`${home}/orders`} />
          <ListLimit rows={orders} limit={LONGEST_LIST} kept="newest quotes and orders" />
        </Section>
      )}
    </>
  );
}
