import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { LocalDate } from "@/ui/kit/text/local-date";
import { dollars } from "@/ui/kit/text/money";
import { counted } from "@/ui/kit/text/wording";
import { licensesOrdered } from "../wording";

type QuoteLinesProps = Pick<
  Outputs["orders"]["quote"],
  "licenses" | "licensesBefore" | "licenseCents" | "endsAt" | "lines" | "totalCents"
>;

export function QuoteLines(quote: QuoteLinesProps): ReactNode {
  const words = {
    licenses: <Licenses {...quote} />,
    unused: `Less that same time on the ${counted(quote.licensesBefore, "seat")} already billed`,
    tax: "Sales tax",
    creditUsed: "Less your credit from an earlier order",
    creditKept: "Kept for you as a credit, which comes off your next invoice",
    owed: "Carried over from an earlier invoice",
  };
  return (
    <table className="w-full [&_td]:py-2 [&_th]:py-2">
      <thead className="border-b-2">
        <tr>
          <th scope="col" className="text-left">
            Item
          </th>
          <th scope="col" className="text-right">
            Amount
          </th>
        </tr>
      </thead>
      <tbody className="divide-y border-b-2">
        {quote.lines.map(({ kind, cents }) => (
          <tr key={kind} className="align-top">
            <td className="pr-6">{words[kind]}</td>
            <td className="text-right whitespace-nowrap tabular-nums">{dollars(cents)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot className="text-xl font-bold">
        <tr>
          <th scope="row" className="text-left">
            Total, in US dollars
          </th>
          <td className="text-right whitespace-nowrap tabular-nums">{dollars(quote.totalCents)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

function Licenses(quote: QuoteLinesProps): ReactNode {
  const { licenses, licenseCents, endsAt, lines } = quote;
  const coversEveryLicense = lines.some(({ kind }) => kind === "unused");
  return (
    <>
      <p className="font-bold">
        {licensesOrdered(quote)}, at {dollars(licenseCents)} a seat a year
      </p>
      <p>
        {endsAt ? (
          <>
            {coversEveryLicense
              ? `All ${licenses}, prorated`
              : "After any credit and tax, prorated"}{" "}
            to <LocalDate iso={endsAt} />, when your year ends.
          </>
        ) : (
          "For twelve months from the day that the order is approved."
        )}{" "}
        Each seat gives one person Fourteen’s American Mah Jongg lessons, drills and games.
        Teachers’ tools and attendance reports are included.
      </p>
    </>
  );
}
