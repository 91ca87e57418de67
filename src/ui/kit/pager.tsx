import type { ReactNode } from "react";
import { ButtonLink } from "./button";

export type Paging = { page: number; hasMore: boolean };

const WORDS = {
  newestFirst: { back: "Newer", on: "Older" },
  other: { back: "Previous", on: "More" },
};

type PagerProps = {
  paging: Paging;
  order?: keyof typeof WORDS;
  /** What is listed, where the page has other lists too. */
  noun?: string;
  /** The page number's name in the address. The page opens at the section that has it as its id. */
  name?: string;
  /** The rest of the address's query, which every page keeps. */
  query?: Record<string, string>;
};

export function Pager({
  paging: { page, hasMore },
  order = "newestFirst",
  noun,
  name,
  query,
}: PagerProps): ReactNode {
  if (page === 1 && !hasMore) return null;
  const hrefOf = (number: number): string => {
    const search = new URLSearchParams({ ...query, [name ?? "page"]: String(number) });
    return name ? `?${search}#${name}` : `?${search}`;
  };
  return (
    <div className="flex flex-wrap gap-3">
      {page > 1 && (
        <ButtonLink variant="secondary" href={hrefOf(page - 1)}>
          {WORDS[order].back} {noun}
        </ButtonLink>
      )}
      {hasMore && (
        <ButtonLink variant="secondary" href={hrefOf(page + 1)}>
          {WORDS[order].on} {noun}
        </ButtonLink>
      )}
    </div>
  );
}
