import {
  plainText,
  sectionsOf,
  type ArticleBlock,
  type SearchHit,
} from "@/engine/teaching/articles/article";
import { shippedLessons, type ShippedLesson } from "@/server/learning/lessons/content/lessons";
import { searcherOf, type Searchable, type Searcher } from "@/server/learning/library/search";
import type { Platform } from "@/server/platform/platform";
import { shippedArticleContent, type ArticleContent } from "./article-content";

const MOST_HITS = 20;
/** Ranking favors short texts, and would put every passing mention ahead of a whole article. */
const ARTICLE_WEIGHT = 1.8;
const PAGES_OF_ENTRIES = [
  { name: "rules", kind: "Rule" },
  { name: "glossary", kind: "Glossary" },
] as const;

type Indexed = SearchHit & Searchable;

const searchers = new WeakMap<ArticleContent, Searcher<Indexed>>();

/** Articles, reference pages, single rules, glossary entries and lessons, the best match first. */
export async function searchSite({ settings }: Platform, query: string): Promise<SearchHit[]> {
  const articleContent = await shippedArticleContent(settings);
  let searcher = searchers.get(articleContent);
  if (!searcher) {
    searcher = await searcherOf([
      ...entriesOf(articleContent),
      ...(await shippedLessons(settings)).map(lessonEntry),
    ]);
    searchers.set(articleContent, searcher);
  }
  return searcher(query)
    .slice(0, MOST_HITS)
    .map(({ kind, href, title, summary }) => ({ kind, href, title, summary }));
}

function entriesOf({ articles, pages }: ArticleContent): Indexed[] {
  const ofArticles = articles.map(({ slug, title, description, blocks }): Indexed => ({
    kind: "Article",
    href: `/articles/${slug}`,
    title,
    summary: description,
    weight: ARTICLE_WEIGHT,
    words: [description, ...blocks.map(wordsOf)].join(" "),
  }));
  // Only by title and description, since their sections are found one by one or repeat the rules.
  const ofPages = [...pages].map(([name, { title, description }]): Indexed => ({
    kind: "Reference",
    href: `/${name}`,
    title,
    summary: description,
    words: description,
    weight: ARTICLE_WEIGHT,
  }));
  const ofSections = PAGES_OF_ENTRIES.flatMap(({ name, kind }) =>
    sectionsOf(pages.get(name)?.blocks ?? [], 3).map(({ heading, blocks }): Indexed => {
      const words = blocks.map(wordsOf);
      const href = `/${name}#${heading.id}`;
      return { kind, href, title: heading.text, summary: words[0] ?? "", words: words.join(" ") };
    }),
  );
  return [...ofArticles, ...ofPages, ...ofSections];
}

function lessonEntry({ slug, title, summary, steps }: ShippedLesson): Indexed {
  const said = steps.flatMap((step) => [step.title, ...step.clip.map(({ words }) => words)]);
  const words = [summary, ...said].join(" ");
  return { kind: "Lesson", href: `/lessons/${slug}`, title, summary, words };
}

function wordsOf(block: ArticleBlock): string {
  switch (block.kind) {
    case "heading":
      return block.text;
    case "paragraph":
      return plainText(block.words).trim();
    case "list":
      return block.items.map(plainText).join(" ");
    case "table":
      return block.rows.flat().map(plainText).join(" ");
    case "example":
      return block.caption;
    case "chart":
      return block.title;
    case "try":
      return "";
  }
}
