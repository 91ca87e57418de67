import * as z from "zod";
import { planChoice } from "@/server/people/entitlements/inputs";
import { email, typedCode } from "@/server/platform/procedures/inputs";

export const checkoutInput = planChoice.extend({
  code: typedCode.optional(),
  email: email.optional(),
});

export const billingAddressInput = z.object({ email });
