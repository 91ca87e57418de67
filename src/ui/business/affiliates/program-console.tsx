"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { DataTable, type Column } from "@/ui/kit/data-table";
import { Section } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { Row, Rows } from "@/ui/kit/rows";
import { Empty } from "@/ui/kit/states";
import { LocalDate } from "@/ui/kit/text/local-date";
import { dollars } from "@/ui/kit/text/money";
import { counted, dateInWords } from "@/ui/kit/text/wording";
import { ActionButton, ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { saveFile } from "@/ui/platform/save-file";

type Program = Outputs["affiliates"]["program"];
type Affiliate = Program["affiliates"][number];
type Batch = Program["batches"][number];

const STATUSES = {
  applied: "Applied",
  approved: "Approved",
  declined: "Declined",
  closed: "Closed",
};

function Decisions({ id, name, status, email }: Affiliate): ReactNode {
  const { affiliates } = useTRPCClient();
  const decide = (decision: Exclude<Affiliate["status"], "applied">) => (): Promise<void> =>
    affiliates.decide.mutate({ affiliateId: id, decision });
  if (!email) return null;
  return (
    <div className="flex flex-wrap gap-3">
      {status === "approved" ? (
        <ConfirmedActionButton
          aria-label={`Close ${name}`}
          perform={decide("closed")}
          question={`Close ${name}’s code?`}
          consequence="Her code, link and classes will bring no new buyers. She still earns on the plans that she brought."
          confirmLabel="Close it"
        >
          Close
        </ConfirmedActionButton>
      ) : (
        <ActionButton
          aria-label={`Approve ${name}`}
          variant={status === "applied" ? "primary" : "secondary"}
          perform={decide("approved")}
        >
          Approve
        </ActionButton>
      )}
      {status === "applied" && (
        <ActionButton
          aria-label={`Decline ${name}`}
          variant="secondary"
          perform={decide("declined")}
        >
          Decline
        </ActionButton>
      )}
    </div>
  );
}

function BatchActions({ month, cents, paidAt }: Batch): ReactNode {
  const { affiliates } = useTRPCClient();
  async function download(): Promise<void> {
    const { name, text } = await affiliates.batchFile.query({ month });
    saveFile(name, text);
  }
  return (
    <div className="flex flex-wrap gap-3">
      <ActionButton variant="secondary" perform={download}>
        Download CSV
      </ActionButton>
      {!paidAt && (
        <ConfirmedActionButton
          perform={() => affiliates.markBatchPaid.mutate({ month })}
          question={`Have you sent the ${dollars(cents)}?`}
          consequence="Fourteen sends no money itself. Each affiliate’s ledger will say that she has been paid, and that can’t be undone."
          confirmLabel="Yes, mark it paid"
        >
          Mark paid
        </ConfirmedActionButton>
      )}
    </div>
  );
}

const AFFILIATE_COLUMNS: Column<Affiliate>[] = [
  { heading: "Name", cell: ({ name }) => name },
  {
    heading: "E-mail",
    cell: ({ email }) => <span className="block min-w-48 wrap-anywhere">{email}</span>,
  },
  { heading: "Code", cell: ({ code }) => code ?? "None yet" },
  { heading: "Status", cell: ({ status }) => STATUSES[status] },
  { heading: "To be paid", isNumber: true, cell: ({ payableCents }) => dollars(payableCents) },
  { heading: "Change", cell: (affiliate) => <Decisions {...affiliate} /> },
];

function BatchRow(batch: Batch): ReactNode {
  const { month, payouts, cents, paidAt } = batch;
  return (
    <Row
      title={dateInWords(month, { month: "long", year: "numeric" })}
      detail={
        <>
          {dollars(cents)} in {counted(payouts, "payout")},{" "}
          {paidAt ? (
            <>
              paid on <LocalDate iso={paidAt} />
            </>
          ) : (
            "not yet paid"
          )}
        </>
      }
    >
      <BatchActions {...batch} />
    </Row>
  );
}

export function ProgramConsole({
  program,
  minimumCents,
}: {
  program: Program;
  minimumCents: number;
}): ReactNode {
  const { affiliates } = useTRPCClient();
  const waiting = program.affiliates.filter(({ status }) => status === "applied");
  const decided = program.affiliates.filter(({ status }) => status !== "applied");
  const makeBatch = !program.hasThisMonthsBatch && (
    <ActionButton perform={() => affiliates.makeBatch.mutate()}>
      Make this month’s batch
    </ActionButton>
  );
  return (
    <>
      <Section id="applications" title="Applications">
        {waiting.length === 0 && <p className="text-ink-soft">Nobody is waiting.</p>}
        {waiting.map((applicant) => (
          <div key={applicant.id} className="grid grid-cols-1 gap-3 paper-card p-5 wrap-anywhere">
            <h3 className="text-xl">{applicant.name}</h3>
            <p className="text-ink-soft">
              {applicant.email}, applied on <LocalDate iso={applicant.appliedAt} />
            </p>
            <p>{applicant.audience}</p>
            <Decisions {...applicant} />
          </div>
        ))}
        <Pager paging={program.paging} name="applications" noun="applications" order="other" />
      </Section>
      {decided.length > 0 && (
        <Section title="Affiliates">
          <DataTable
            label="All affiliates"
            columns={AFFILIATE_COLUMNS}
            rows={decided}
            keyOf={({ id }) => id}
          />
        </Section>
      )}
      <Section title="Payouts" actions={makeBatch}>
        {program.batches.length > 0 ? (
          <Rows>
            {program.batches.map((batch) => (
              <BatchRow key={batch.month} {...batch} />
            ))}
          </Rows>
        ) : (
          <Empty title="No batches yet">
            A batch gathers everyone who has {dollars(minimumCents)} or more approved. Download it,
            send the money, and mark it paid.
          </Empty>
        )}
      </Section>
    </>
  );
}
