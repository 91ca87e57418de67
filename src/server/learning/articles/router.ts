import { z } from "zod";
import { PAGE_NAMES } from "@/engine/teaching/articles/article";
import { id, searchQuery } from "@/server/platform/procedures/inputs";
import { publicProcedure, router } from "@/server/platform/procedures/trpc";
import { getArticle, getPage, listArticles } from "./articles";
import { searchSite } from "./site-search";

export const articlesRouter = router({
  list: publicProcedure.query(({ ctx }) => listArticles(ctx.platform)),

  get: publicProcedure
    .input(z.object({ slug: id }))
    .query(({ ctx, input }) => getArticle(ctx.platform, input.slug)),

  page: publicProcedure
    .input(z.object({ name: z.enum(PAGE_NAMES) }))
    .query(({ ctx, input }) => getPage(ctx.platform, input.name)),

  search: publicProcedure
    .input(z.object({ query: searchQuery }))
    .query(({ ctx, input }) => searchSite(ctx.platform, input.query)),
});
