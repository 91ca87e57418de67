import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { orRefusalPage } from "@/server/api/pages";
import { pageMetadata, publicApi, siteSettings } from "@/server/api/public-pages";
import { Section } from "@/ui/kit/page";
import { ArticleCards } from "@/ui/learning/articles/article-cards";
import { NextLesson } from "@/ui/learning/articles/next-lesson";
import { ReadingPage } from "@/ui/learning/articles/reading-page";
import { StructuredData } from "@/ui/site/structured-data";

type Props = RouteProps<"slug">;

const articleAt = cache((slug: string) => orRefusalPage(publicApi.articles.get({ slug })));

/** None is rendered by the build. Each is kept once it has been asked for. */
export function generateStaticParams(): [] {
  return [];
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { slug, title, description } = await articleAt((await params).slug);
  return pageMetadata({ title, description, path: `/articles/${slug}` });
}

export default async function ArticlePage({ params }: Props): Promise<ReactNode> {
  const article = await articleAt((await params).slug);
  const { slug, title, description, topic, reviewed, blocks, lesson, related } = article;
  const { address } = siteSettings();
  const publisher = { "@type": "Organization", name: "Fourteen", url: address };
  return (
    <ReadingPage
      title={title}
      reviewed={reviewed}
      blocks={blocks}
      back={{ href: "/articles", label: "Articles" }}
    >
      <NextLesson {...lesson} />
      {related.length > 0 && (
        <div className="print:hidden">
          <Section title="Keep reading">
            <ArticleCards articles={related} />
          </Section>
        </div>
      )}
      <StructuredData
        data={{
          "@type": "Article",
          headline: title,
          description,
          articleSection: topic,
          dateModified: reviewed,
          mainEntityOfPage: new URL(`/articles/${slug}`, address).href,
          author: publisher,
          publisher,
        }}
      />
    </ReadingPage>
  );
}
