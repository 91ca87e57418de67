import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { FoundAccounts } from "@/ui/business/operator/found-accounts";
import { SearchBar } from "@/ui/kit/forms/search-bar";
import { Section } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";

export const metadata: Metadata = { title: "Accounts" };

export default async function AccountsPage({
  searchParams,
}: RouteProps<never, "q" | "page">): Promise<ReactNode> {
  const { q: query = "", page } = await searchParams;
  const found = await orRefusalPage(
    api.operator.findAccounts({ query, page: optionalNumber(page) }),
  );
  return (
    <Section title="Accounts">
      <SearchBar
        action="/operator/accounts"
        label="Name, e-mail address or organization"
        query={query}
        maxLength={254}
      />
      <FoundAccounts {...found} />
      <Pager paging={found.paging} query={{ q: query }} />
    </Section>
  );
}
