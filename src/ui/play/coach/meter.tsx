import clsx from "clsx";
import type { ReactNode } from "react";

type MeterProps = {
  label: string;
  /** How much of the bar is filled, from 0 to 1. */
  share: number;
  words: string;
  tone?: "gain" | "danger";
};

/** A small bar between its name and its value in words. The words say all that the bar shows. */
export function Meter({ label, share, words, tone = "gain" }: MeterProps): ReactNode {
  return (
    <p className="grid grid-cols-[3.75rem_minmax(2rem,1fr)_6.25rem] items-center gap-2 text-ink-soft">
      <span>{label}</span>
      <span
        aria-hidden
        className="h-2.5 overflow-hidden rounded-full bg-paper-deep ring-1 ring-rule ring-inset"
      >
        <span
          className={clsx(
            "block h-full rounded-full",
            tone === "gain" ? "bg-felt-light" : "bg-accent",
            share > 0 && "min-w-1",
          )}
          style={{ width: `${100 * Math.min(share, 1)}%` }}
        />
      </span>
      <span className="text-right">{words}</span>
    </p>
  );
}
