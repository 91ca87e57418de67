import type { ReactNode } from "react";
import { sectionsOf, type ArticleBlock } from "@/engine/teaching/articles/article";
import type { Outputs } from "@/server/api/root";
import { BackLink } from "@/ui/kit/page";
import { dateInWords } from "@/ui/kit/text/wording";
import { Blocks } from "./blocks";
import { InlineText } from "./inline-text";

type ReadingPageProps = Pick<Outputs["articles"]["page"], "title" | "reviewed" | "blocks"> & {
  back?: { href: string; label: string };
  /** What follows the last block. */
  children?: ReactNode;
};

/** The answer comes first, then the contents, which stand at the side on a wide screen. */
export function ReadingPage({
  title,
  reviewed,
  blocks,
  back,
  children,
}: ReadingPageProps): ReactNode {
  const [answer] = blocks;
  const firstHeading = blocks.findIndex(({ kind }) => kind === "heading");
  return (
    <article className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-x-10 gap-y-6 px-4 py-6 sm:px-8 sm:py-10 xl:max-w-6xl xl:grid-cols-[minmax(0,1fr)_17rem]">
      <header className="grid grid-cols-1 gap-4">
        <div>
          {back && <BackLink {...back} />}
          <h1 className="text-3xl text-felt sm:text-4xl">{title}</h1>
        </div>
        {answer?.kind === "paragraph" && (
          <p className="text-lg leading-relaxed">
            <InlineText words={answer.words} />
          </p>
        )}
        <Blocks blocks={blocks.slice(1, firstHeading)} />
        <Reviewed day={reviewed} />
      </header>
      <Contents blocks={blocks} />
      <div className="grid grid-cols-1 gap-10">
        <Blocks blocks={blocks.slice(firstHeading)} />
        {children}
      </div>
    </article>
  );
}

function Reviewed({ day }: { day: string }): ReactNode {
  return (
    <p className="text-ink-soft">
      Last reviewed <time dateTime={day}>{dateInWords(day, { dateStyle: "long" })}</time>. Our game
      engine checks the hands, calls and payments that we picture.
    </p>
  );
}

function Contents({ blocks }: { blocks: readonly ArticleBlock[] }): ReactNode {
  const list = (
    <ul>
      {sectionsOf(blocks, 2).map(({ heading }) => (
        <li key={heading.id}>
          <a
            href={`#${heading.id}`}
            className="flex min-h-target items-center py-1 leading-tight text-link"
          >
            {heading.text}
          </a>
        </li>
      ))}
    </ul>
  );
  return (
    <nav aria-label="On this page" className="xl:row-span-2 print:hidden">
      <details className="paper-card px-4 xl:hidden">
        <summary className="py-3 font-bold">On this page</summary>
        {list}
      </details>
      <div className="sticky top-4 hidden max-h-[calc(100dvh-2rem)] overflow-y-auto paper-card px-4 py-3 xl:block">
        <p className="font-bold">On this page</p>
        {list}
      </div>
    </nav>
  );
}
