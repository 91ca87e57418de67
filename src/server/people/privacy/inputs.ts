import * as z from "zod";
import { confirmedBy, typedCode } from "@/server/platform/procedures/inputs";

export const deleteAccountInput = z.object({
  confirmation: confirmedBy("DELETE"),
  code: typedCode.optional(),
});
