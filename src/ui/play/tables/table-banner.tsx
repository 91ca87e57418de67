import type { ReactNode } from "react";

/** At the top of the screen, where it can never cover the rack. */
export function TableBanner({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="pointer-events-none fixed inset-x-2 top-16 z-50 flex justify-center">
      <div
        role="status"
        className="pointer-events-auto flex flex-wrap items-center justify-center gap-3 rounded-2xl border border-brass bg-brass-wash px-5 py-2 font-bold text-ink shadow-card"
      >
        {children}
      </div>
    </div>
  );
}
