import type { ReactNode } from "react";
import { LONGEST_QUERY } from "@/engine/teaching/library/shelf";
import { ButtonLink } from "@/ui/kit/button";
import { SearchBar } from "@/ui/kit/forms/search-bar";

export function LibrarySearch({ query, matches }: { query: string; matches: number }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-3">
      <SearchBar
        action="/library"
        label="Search the library"
        hint="Try “blind pass” or “joker in a pair”."
        query={query}
        maxLength={LONGEST_QUERY}
      >
        {query && (
          <ButtonLink href="/library" variant="secondary">
            Show everything
          </ButtonLink>
        )}
      </SearchBar>
      <p role="status" className="wrap-anywhere text-ink-soft">
        {query ? `${matches} found for “${query}”` : `${matches} clips and plays`}
      </p>
    </div>
  );
}
