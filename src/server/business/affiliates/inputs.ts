import * as z from "zod";
import { line, typedCode } from "@/server/platform/procedures/inputs";

export const codeInput = z.object({ code: typedCode });

export const payToInput = z.object({ payTo: line("where to send your earnings", 200) });

export const applicationInput = payToInput.extend({
  audience: line("whom you teach or reach", 500),
});
