import type { ReactNode } from "react";
import { counted } from "@/ui/kit/text/wording";

type CountBarProps = { count: number; total: number; noun: string };

export function CountBar({ count, total, noun }: CountBarProps): ReactNode {
  return (
    <p className="grid grid-cols-[1fr_5.5rem] items-center gap-3">
      <span aria-hidden className="h-4 overflow-hidden rounded-full bg-paper-deep">
        <span
          className="block h-full rounded-full bg-felt-light"
          style={{ width: `${(100 * count) / total}%` }}
        />
      </span>
      <span className="text-right tabular-nums">{counted(count, noun)}</span>
    </p>
  );
}

export function Tag({ children }: { children: ReactNode }): ReactNode {
  return <b className="rounded-full bg-brass px-2.5 whitespace-nowrap text-ink">{children}</b>;
}
