import type { ReactNode } from "react";
import { ButtonLink } from "./button";

type PagerProps = {
  /** Counted from 1, which has the newest. */
  page: number;
  hasOlder: boolean;
  /** The rest of the address's query, which every page keeps. */
  query?: Record<string, string>;
  /** What is listed, where the page has other lists too. */
  noun?: string;
};

export function Pager({ page, hasOlder, query, noun }: PagerProps): ReactNode {
  const hrefOf = (number: number): string =>
    `?${new URLSearchParams({ ...query, page: String(number) })}`;
  return (
    <div className="flex gap-3 empty:hidden">
      {page > 1 && (
        <ButtonLink variant="secondary" href={hrefOf(page - 1)}>
          Newer {noun}
        </ButtonLink>
      )}
      {hasOlder && (
        <ButtonLink variant="secondary" href={hrefOf(page + 1)}>
          Older {noun}
        </ButtonLink>
      )}
    </div>
  );
}
