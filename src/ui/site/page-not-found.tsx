import type { ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import { NarrowPage, SecondaryLink } from "@/ui/kit/page";

export function PageNotFound(): ReactNode {
  return (
    <NarrowPage
      title="We couldn’t find that page"
      lead="The address may be mistyped, or the page may belong to a class that you aren’t in."
      footer={
        <>
          <SecondaryLink href="/join">I have a code from my teacher</SecondaryLink>
          <SecondaryLink href="/articles">Browse the articles</SecondaryLink>
          <SecondaryLink href="/">Go home</SecondaryLink>
        </>
      }
    >
      <form action="/search" role="search" className="grid gap-3">
        <label className="grid gap-1 font-semibold">
          What were you looking for?
          <input
            type="search"
            name="q"
            required
            className="min-h-target w-full rounded-xl border border-rule-strong bg-white px-3 font-normal"
          />
        </label>
        <Button type="submit">Search</Button>
      </form>
    </NarrowPage>
  );
}
