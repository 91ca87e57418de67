import * as z from "zod";
import { id } from "@/server/platform/procedures/inputs";

export const count = z.int().min(0).max(1_000_000_000);
export const oneCard = z.object({ slug: id });
export const oneVersion = oneCard.extend({ version: count.optional() });
