import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { ColumnChart } from "@/ui/kit/charts";
import { dollars } from "@/ui/kit/text/money";
import { dateInWords } from "@/ui/kit/text/wording";

type LedgerTotals = NonNullable<Outputs["affiliates"]["ledger"]>["totals"];
type Month = NonNullable<Outputs["affiliates"]["ledger"]>["months"][number];

const FEWEST_MONTHS = 3;

export function Earnings({ totals }: { totals: LedgerTotals }): ReactNode {
  const sums = [
    { title: "Pending", cents: totals.pending, note: "Waiting, in case of a refund" },
    { title: "Approved", cents: totals.approved, note: "Toward your next payout" },
    { title: "Paid", cents: totals.paid, note: "Sent to you" },
    { title: "Reversed", cents: totals.reversed, note: "Already taken off the others" },
  ];
  return (
    <dl className="grid grid-cols-1 gap-4 min-[22rem]:grid-cols-2 lg:grid-cols-4">
      {sums.map(({ title, cents, note }) => (
        <div key={title} className="paper-card p-4">
          <dt className="font-bold">{title}</dt>
          <dd className="font-display text-2xl font-semibold text-felt">{dollars(cents)}</dd>
          <dd className="text-ink-soft">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Begins with the first month that has anything to show. */
export function MonthCharts({ months }: { months: Month[] }): ReactNode {
  const first = months.findIndex(({ visits, signUps, cents }) => visits || signUps || cents);
  const shown = months.slice(-Math.max(FEWEST_MONTHS, first < 0 ? 0 : months.length - first));
  const charts = [
    { title: "Visits", figureOf: ({ visits }: Month) => ({ value: visits }) },
    { title: "Sign-ups", figureOf: ({ signUps }: Month) => ({ value: signUps }) },
    { title: "Earnings", figureOf: ({ cents }: Month) => ({ value: cents, text: dollars(cents) }) },
  ];
  return (
    <div className="flex flex-wrap gap-4">
      {charts.map(({ title, figureOf }) => (
        <div key={title} className="min-w-0 grow paper-card p-4">
          <h3 className="text-xl">{title}</h3>
          <ColumnChart
            label={`${title} by month`}
            figures={shown.map((each) => ({
              label: dateInWords(each.month, { month: "short" }),
              ...figureOf(each),
            }))}
          />
        </div>
      ))}
    </div>
  );
}
