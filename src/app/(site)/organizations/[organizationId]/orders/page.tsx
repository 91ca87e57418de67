import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, currentProfile, orRefusalPage } from "@/server/api/pages";
import { siteSettings } from "@/server/api/public-pages";
import { ConfirmingPayment } from "@/ui/business/billing/after-checkout";
import { OrdersScreen } from "@/ui/business/organizations/orders/orders-screen";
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
  const overview = await orRefusalPage(
    api.orders.overview({
      organizationId,
      afresh: hasCheckedOut,
      ordersPage: optionalNumber(query.orders),
      invoicesPage: optionalNumber(query.invoices),
    }),
  );
  if (overview.isConfirming) return <ConfirmingPayment page={`${home}/orders`} />;

  return (
    <OrdersScreen
      organizationId={organizationId}
      offer={offer}
      overview={overview}
      hasCheckedOut={hasCheckedOut}
      email={(await currentProfile())?.email?.address ?? ""}
      sendsMail={siteSettings().sendsMail}
    />
  );
}
