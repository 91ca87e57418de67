import * as z from "zod";
import { line, personName } from "@/server/platform/procedures/inputs";

export const tableCodeInput = z.object({ code: line("the table's code", 40) });

/** Someone with no account says who they are. */
export const guestNameInput = z.object({ yourName: personName.optional() });
