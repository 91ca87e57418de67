import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { PurchaseOrders } from "@/ui/business/operator/purchase-orders";
import { Empty } from "@/ui/kit/states";

export const metadata: Metadata = { title: "Orders" };

export default async function OrdersPage({
  searchParams,
}: RouteProps<never, "waiting" | "decided">): Promise<ReactNode> {
  const { waiting, decided } = await searchParams;
  const orders = await orRefusalPage(
    api.operator.orders({
      waitingPage: optionalNumber(waiting),
      decidedPage: optionalNumber(decided),
    }),
  );
  if ((await api.orders.offer()).isSelling) return <PurchaseOrders {...orders} />;
  return (
    <Empty title="This school sells nothing">
      It has no Stripe keys, so everything is open and there are no orders to approve.
    </Empty>
  );
}
