import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { Section } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { Row, Rows } from "@/ui/kit/rows";
import { Empty } from "@/ui/kit/states";
import { LocalDate } from "@/ui/kit/text/local-date";

export const metadata: Metadata = { title: "Audit log" };

export default async function AuditPage({
  searchParams,
}: RouteProps<never, "page">): Promise<ReactNode> {
  const page = optionalNumber((await searchParams).page);
  const { entries, paging } = await orRefusalPage(api.operator.auditLog({ page }));
  return (
    <Section title="Audit log">
      {entries.length === 0 && (
        <Empty title="Nothing here">
          What operators and administrators do is listed as they do it.
        </Empty>
      )}
      <Rows>
        {entries.map(({ id, at, who, organization, summary }) => (
          <Row
            key={id}
            title={summary}
            detail={
              <>
                {[who, organization].filter(Boolean).join(" · ")} · <LocalDate iso={at} withTime />
              </>
            }
          />
        ))}
      </Rows>
      <Pager paging={paging} />
    </Section>
  );
}
