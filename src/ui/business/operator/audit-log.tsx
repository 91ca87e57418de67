import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Section } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { Row, Rows } from "@/ui/kit/rows";
import { Empty } from "@/ui/kit/states";
import { LocalDate } from "@/ui/kit/text/local-date";

export function AuditLog({ entries, paging }: Outputs["operator"]["auditLog"]): ReactNode {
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
