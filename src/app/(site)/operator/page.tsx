import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OrderDesk } from "@/client/operator/order-desk";
import { Empty } from "@/components/ui/states";
import { api, LONGEST_LIST, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Orders" };

export default async function OrdersPage(): Promise<ReactNode> {
  const desk = await orRefusalPage(api.operator.orders());
  if ((await api.orders.offer()).isSelling)
    return <OrderDesk {...desk} mostWaiting={LONGEST_LIST} />;
  return (
    <Empty title="This school sells nothing">
      It has no Stripe keys, so everything is open and there are no orders to approve.
    </Empty>
  );
}
