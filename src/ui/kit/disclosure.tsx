import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

export function Disclosure({
  title,
  isOpen,
  children,
}: {
  title: string;
  isOpen?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details open={isOpen} className="group border-t border-rule">
      <summary className="flex min-h-target items-center justify-between gap-2 font-bold -outline-offset-3 [&::-webkit-details-marker]:hidden">
        {title}
        <ChevronDown className="size-5 flex-none group-open:rotate-180" />
      </summary>
      <div className="pb-3">{children}</div>
    </details>
  );
}
