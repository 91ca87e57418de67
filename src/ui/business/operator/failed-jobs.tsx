"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Row, Rows } from "@/ui/kit/rows";
import { Empty } from "@/ui/kit/states";
import { LocalDate } from "@/ui/kit/text/local-date";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";

export function FailedJobs({
  jobs,
}: {
  jobs: Outputs["operator"]["failedJobs"]["rows"];
}): ReactNode {
  const api = useTRPCClient();
  if (jobs.length === 0) {
    return (
      <Empty title="No job has failed">
        Mail and other background work is retried for hours before it is listed here.
      </Empty>
    );
  }
  return (
    <Rows>
      {jobs.map(({ id, name, failedAt, problem }) => (
        <Row
          key={id}
          title={name}
          detail={
            <>
              <LocalDate iso={failedAt} withTime />: {problem}
            </>
          }
        >
          <ActionButton
            variant="secondary"
            perform={() => api.operator.retryJob.mutate({ jobId: id })}
          >
            Try again
          </ActionButton>
        </Row>
      ))}
    </Rows>
  );
}
