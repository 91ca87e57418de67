import * as z from "zod";
import { id, line } from "@/server/platform/procedures/inputs";

export const declineOrderInput = z.object({ orderId: id, reason: line("the reason", 300) });

export const receiveCheckInput = z.object({
  invoiceId: id,
  checkNumber: line("the check's number", 40),
});
