"use client";

import type { ReactNode } from "react";
import { LocalDate } from "@/components/ui/local-date";
import { Row, Rows } from "@/components/ui/rows";
import { Empty } from "@/components/ui/states";
import type { Outputs } from "@/server/api/root";
import { ActionButton } from "../action-button";
import { useTRPCClient } from "../api";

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
