import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Section } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { Empty } from "@/ui/kit/states";
import { LocalDate } from "@/ui/kit/text/local-date";
import { counted } from "@/ui/kit/text/wording";
import { RetryEvent } from "./retry-event";

export function FailedEvents({
  rows: events,
  paging,
}: Outputs["billing"]["failedEvents"]): ReactNode {
  return (
    <Section title="Events from Stripe that failed">
      {events.length === 0 && (
        <Empty title="None has failed">
          One that fails waits here until Stripe sends it again, the daily reconcile reads its
          customer, or you retry it.
        </Empty>
      )}
      {events.map(({ id, type, receivedAt, failures, problem }) => (
        <div
          key={id}
          className="grid grid-cols-1 justify-items-start gap-2 paper-card p-5 wrap-anywhere"
        >
          <h3 className="text-xl">{type}</h3>
          <p className="text-ink-soft">
            {id}, received on <LocalDate iso={receivedAt} />. It has failed{" "}
            {counted(failures, "time")}.
          </p>
          <p>{problem}</p>
          <RetryEvent eventId={id} />
        </div>
      ))}
      <Pager paging={paging} />
    </Section>
  );
}
