import * as z from "zod";
import { MOST_LICENSES } from "@/server/people/entitlements/inputs";
import { email, id, instant, line } from "@/server/platform/procedures/inputs";
import { organization } from "../inputs";

const HOW_MANY = `Please choose a whole number of seats, from 1 to ${MOST_LICENSES}.`;

export const licensesInput = organization.extend({
  licenses: z.int(HOW_MANY).min(1, HOW_MANY).max(MOST_LICENSES, HOW_MANY),
});

export const order = organization.extend({ orderId: id });

const purchaseOrderNumber = line("the purchase-order number", 40);

export const submitOrderInput = order.extend({
  purchaseOrder: purchaseOrderNumber,
  billingName: line("the billing contact's name", 80),
  billingEmail: email,
  billingAddress: line("the billing address", 200).refine(
    (address) => /\b\d{5}(-\d{4})?$/.test(address),
    "Please end the billing address with its ZIP code.",
  ),
  taxExemption: line("the exemption number", 40).nullable(),
});

export const buyByCardInput = licensesInput.extend({ email });

export const renewalOrderInput = organization.extend({
  purchaseOrder: purchaseOrderNumber.nullable(),
  renewsAt: instant,
});
