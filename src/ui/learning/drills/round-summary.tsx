import type { ReactNode } from "react";
import { isReadyForMore, type RoundView } from "@/engine/teaching/drills/round";
import { ArrivalHeading } from "@/ui/kit/arrival-heading";
import { RoundProgress } from "./round-progress";

/** `children` are the links to what comes next. */
export function RoundSummary({
  round,
  children,
}: {
  round: RoundView;
  children: ReactNode;
}): ReactNode {
  const { results } = round;
  const right = results.filter(Boolean).length;
  return (
    <div className="grid justify-items-center gap-5 rounded-2xl felt px-5 py-8 text-center sm:py-12">
      <ArrivalHeading className="grid gap-1">
        <span className="text-4xl sm:text-5xl">{cheer(results)}</span>{" "}
        <span className="text-xl text-on-felt-soft">
          {right} of {results.length} right
        </span>
      </ArrivalHeading>
      <div className="rounded-3xl bg-paper px-3 py-2">
        <RoundProgress results={results} total={results.length} />
      </div>
      <p className="max-w-prose text-lg text-balance">{whatComesOfIt(round)}</p>
      <div className="flex flex-wrap justify-center gap-3">{children}</div>
    </div>
  );
}

function cheer(results: readonly boolean[]): string {
  if (results.every(Boolean)) return "A perfect round!";
  return isReadyForMore(results) ? "Well played!" : "Good practice";
}

function whatComesOfIt({ results, level }: RoundView): string {
  if (level === null) {
    return "What you knew will wait longer before it comes back, and anything you missed will return soon.";
  }
  return results.every(Boolean)
    ? "You have this one well in hand."
    : "Every miss teaches something. Those ideas will come around again in your review.";
}
