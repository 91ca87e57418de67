import { z } from "zod";
import { id } from "@/server/platform/procedures/inputs";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import { listBoards, viewBoard } from "./board-view";
import { compareTries } from "./comparison";
import { playBoard } from "./tries";

const board = z.object({ boardId: id });

export const boardsRouter = router({
  list: publicProcedure.query(({ ctx }) => listBoards(ctx.platform, ctx.visitor.actor)),

  get: publicProcedure
    .input(board)
    .query(({ ctx, input }) => viewBoard(ctx.platform, ctx.visitor.actor, input.boardId)),

  play: personProcedure
    .input(board)
    .mutation(({ ctx, input }) => playBoard(ctx.platform, ctx.actor, input.boardId)),

  compare: personProcedure
    .input(board)
    .query(({ ctx, input }) => compareTries(ctx.platform, ctx.actor, input.boardId)),
});
