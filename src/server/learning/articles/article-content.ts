import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { PAGE_NAMES, ARTICLE_TOPICS, type PageName } from "@/engine/teaching/articles/article";
import { filesIn } from "@/server/platform/content/content-folder";
import { processWide } from "@/server/platform/process-wide";
import type { Settings } from "@/server/platform/settings";
import { parseArticle, parsePage, type ArticleFile, type PageFile } from "./article-file";
import { readSources } from "./sources";

const FILE_NAME = /^([a-z\d-]{1,64})\.md$/;

export type ShippedArticle = ArticleFile & { slug: string };

export interface ArticleContent {
  /** By topic, in reading order. */
  articles: ShippedArticle[];
  pages: Map<PageName, PageFile>;
}

/** The articles and reference pages that the engine accepts, and what it refuses. */
export async function readArticleContent(
  contentDir: string,
): Promise<ArticleContent & { problems: string[] }> {
  const sources = await readSources(contentDir);
  const textOf = (file: string): Promise<string> => readFile(join(contentDir, file), "utf8");
  const articles: ShippedArticle[] = [];
  const pages = new Map<PageName, PageFile>();
  const problems: string[] = [];

  for (const name of await filesIn(join(contentDir, "articles"))) {
    const file = `articles/${name}`;
    const slug = FILE_NAME.exec(name)?.[1];
    if (!slug) {
      problems.push(`${file}: An article's file is SLUG.md, in small letters, digits and hyphens.`);
      continue;
    }
    const article = parseArticle(file, await textOf(file), sources);
    if (article.ok) articles.push({ slug, ...article.value });
    else problems.push(...article.error);
  }
  for (const name of PAGE_NAMES) {
    const file = `pages/${name}.md`;
    const page = parsePage(file, await textOf(file), sources);
    if (page.ok) pages.set(name, page.value);
    else problems.push(...page.error);
  }
  articles.sort(
    (one, other) =>
      ARTICLE_TOPICS.indexOf(one.topic) - ARTICLE_TOPICS.indexOf(other.topic) ||
      one.order - other.order,
  );
  return { articles, pages, problems };
}

const contentByFolder = processWide(
  "writings",
  () => new Map<string, { edited: number; articleContent: ArticleContent }>(),
);

/** Read once, except under `npm run dev`, where an author sees each edit on reloading the page. */
export async function shippedArticleContent({ contentDir }: Settings): Promise<ArticleContent> {
  const edited = process.env.NODE_ENV === "development" ? await lastEdit(contentDir) : 0;
  const known = contentByFolder.get(contentDir);
  if (known?.edited === edited) return known.articleContent;
  const { problems, ...articleContent } = await readArticleContent(contentDir);
  if (problems.length > 0) throw new Error(problems.join("\n"));
  contentByFolder.set(contentDir, { edited, articleContent });
  return articleContent;
}

async function lastEdit(folder: string): Promise<number> {
  const names = await readdir(folder, { recursive: true });
  const files = await Promise.all(names.map((name) => stat(join(folder, name))));
  return Math.max(...files.map(({ mtimeMs }) => mtimeMs));
}
