import type { ReactNode } from "react";

/** A list of things to act on. With no rows it shows nothing. */
export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className="divide-y divide-rule paper-card empty:hidden">{children}</ul>;
}

/** Its children are its buttons, which go under the words on a narrow screen. */
export function Row({
  title,
  detail,
  children,
}: {
  title: string;
  detail: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-64 wrap-anywhere">
        <p className="font-bold">{title}</p>
        <div className="text-ink-soft">{detail}</div>
      </div>
      <div className="flex flex-wrap items-center gap-2 empty:hidden">{children}</div>
    </li>
  );
}
