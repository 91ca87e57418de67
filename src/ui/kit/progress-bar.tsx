import type { ReactNode } from "react";

export function ProgressBar({
  label,
  done,
  total,
}: {
  label: string;
  done: number;
  total: number;
}): ReactNode {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={total}
      aria-valuenow={done}
      className="h-3 w-full overflow-hidden rounded-full bg-paper-deep ring-1 ring-rule ring-inset"
    >
      <div
        className="h-full rounded-full bg-felt-light transition-[width]"
        style={{ width: `${total ? (100 * done) / total : 0}%` }}
      />
    </div>
  );
}
