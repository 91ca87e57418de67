import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";

export function Loading({ children = "One moment…" }: { children?: ReactNode }): ReactNode {
  return (
    <p role="status" className="flex items-center justify-center gap-3 py-24 text-lg">
      <LoaderCircle className="animate-spin" /> {children}
    </p>
  );
}

export function Empty({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid justify-items-center gap-3 rounded-2xl border-2 border-dashed border-rule px-6 py-10 text-center">
      <p className="font-display text-xl font-semibold">{title}</p>
      <div className="grid max-w-prose justify-items-center gap-4 text-ink-soft">{children}</div>
    </div>
  );
}
