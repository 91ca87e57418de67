import * as z from "zod";
import { id, line } from "@/server/platform/procedures/inputs";

export const replyInput = z.object({ questionId: id, reply: line("your reply", 300) });
