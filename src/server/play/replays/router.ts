import { z } from "zod";
import { RECORD_SIZE_LIMIT } from "@/engine/record/parse-record";
import { FILE_TOO_LARGE } from "@/engine/record/replay/record-file";
import { spends } from "@/server/platform/procedures/costs";
import { id, line, onePage, pageNumber } from "@/server/platform/procedures/inputs";
import { personProcedure, router, teacherProcedure } from "@/server/platform/procedures/trpc";
import { queueDecision } from "./decisions";
import { importRecords, removeImport } from "./imports";
import { askTeacher, herQuestions, questionsInClass, replyToQuestion } from "./questions";
import { listReplays } from "./replay-list";
import { exportReplay, playOn, viewReplay } from "./replays";

const index = z.int().nonnegative();
const replay = z.object({ replayId: id });
export const decision = replay.extend({ moveIndex: index });

export const replaysRouter = router({
  list: personProcedure
    .input(onePage)
    .query(({ ctx, input }) => listReplays(ctx.platform, ctx.actor, input.page)),

  get: personProcedure
    .input(replay)
    .query(({ ctx, input }) => viewReplay(ctx.platform, ctx.actor, input.replayId)),

  export: personProcedure
    .input(replay)
    .query(({ ctx, input }) => exportReplay(ctx.platform, ctx.actor, input.replayId)),

  import: personProcedure
    .use(spends("filesRead"))
    .input(z.object({ text: z.string().max(RECORD_SIZE_LIMIT, FILE_TOO_LARGE) }))
    .mutation(({ ctx, input }) => importRecords(ctx.platform, ctx.actor, input.text)),

  removeImport: personProcedure
    .input(replay)
    .mutation(({ ctx, input }) => removeImport(ctx.platform, ctx.actor, input.replayId)),

  playOn: personProcedure
    .use(spends("thingsMade"))
    .input(replay.extend({ moveCount: index, seat: index }))
    .mutation(({ ctx, input }) => playOn(ctx.platform, ctx.actor, input)),

  queue: personProcedure
    .input(decision)
    .mutation(({ ctx, input }) => queueDecision(ctx.platform, ctx.actor, input)),

  ask: personProcedure
    .input(decision.extend({ classId: id, note: line("your note", 300).optional() }))
    .mutation(({ ctx, input }) => askTeacher(ctx.platform, ctx.actor, input)),

  herQuestions: personProcedure
    .input(onePage)
    .query(({ ctx, input }) => herQuestions(ctx.platform, ctx.actor, input.page)),

  classQuestions: teacherProcedure
    .input(z.object({ classId: id, waitingPage: pageNumber, answeredPage: pageNumber }))
    .query(({ ctx, input }) => questionsInClass(ctx.platform, ctx.actor, input)),

  reply: teacherProcedure
    .input(z.object({ questionId: id, reply: line("your reply", 300) }))
    .mutation(({ ctx, input }) => replyToQuestion(ctx.platform, ctx.actor, input)),
});
