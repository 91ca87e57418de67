import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OrderDesk } from "@/client/operator/order-desk";
import { ListLimit } from "@/components/ui/list-limit";
import { Empty } from "@/components/ui/states";
import { api, LONGEST_LIST, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Orders" };

export default async function OrdersPage(): Promise<ReactNode> {
  const desk = await orRefusalPage(api.operator.orders());
  if ((await api.orders.offer()).isSelling) {
    return (
      <>
        <ListLimit
          rows={desk.waiting}
          limit={LONGEST_LIST}
          kept="orders that have waited longest"
        />
        <OrderDesk {...desk} />
      </>
    );
  }
  return (
    <Empty title="This school sells nothing">
      It has no Stripe keys, so everything is open and there are no orders to approve.
    </Empty>
  );
}
