import * as z from "zod";
import { id, line } from "@/server/platform/procedures/inputs";
import { decision } from "@/server/play/replays/inputs";

export const questionInput = decision.extend({
  classId: id,
  note: line("your note", 300).optional(),
});

export const replyInput = z.object({ questionId: id, reply: line("your reply", 300) });
