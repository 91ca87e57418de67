import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { ButtonLink } from "@/ui/kit/button";
import { counted } from "@/ui/kit/text/wording";

type LicenseMeterProps = Outputs["organizations"]["overview"]["licenses"] & { ordersPage: string };

export function LicenseMeter({
  paid,
  inUse,
  invited,
  free,
  summary,
  ordersPage,
}: LicenseMeterProps): ReactNode {
  return (
    <section aria-label="Seat count" className="grid content-between gap-3 paper-card p-5">
      <p className="font-display text-2xl font-semibold">{summary}</p>
      <div
        aria-hidden
        className="flex h-4 overflow-hidden rounded-full bg-paper-deep ring-1 ring-rule ring-inset"
      >
        <div className="bg-felt-light" style={{ flexGrow: inUse }} />
        <div className="bg-brass" style={{ flexGrow: invited }} />
        <div style={{ flexGrow: free ?? 0 }} />
      </div>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="flex-1 basis-48 text-ink-soft">
          {paid === null ? "Seats aren’t limited here." : `You have ${counted(paid, "seat")}.`}{" "}
          People count as invited until they sign in or come to a class.
        </p>
        {paid !== null && (
          <ButtonLink href={ordersPage} variant={paid === 0 ? "primary" : "secondary"}>
            {paid === 0 ? "Buy seats" : "Add seats"}
          </ButtonLink>
        )}
      </div>
    </section>
  );
}
