import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { LocalDate } from "@/components/ui/local-date";
import { Section } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Row, Rows } from "@/components/ui/rows";
import { Empty } from "@/components/ui/states";
import { api, orRefusalPage } from "@/server/api/pages";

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
