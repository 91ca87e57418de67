import clsx from "clsx";
import type { ReactNode } from "react";

/**
 * Paper: on a screen a white sheet, and in print a new US Letter page with 7.5 by 10 inches to
 * fill. What is longer runs on to further pages.
 */
export function Sheet({
  className,
  children,
}: {
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      data-sheet
      className={clsx(
        "mx-auto w-full max-w-[8.5in] border border-rule bg-white p-4 text-black shadow-card sm:p-[0.5in]",
        "print:max-w-none print:break-after-page print:border-0 print:p-0 print:shadow-none print:last:break-after-auto",
        className,
      )}
    >
      {children}
    </div>
  );
}
