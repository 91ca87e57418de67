import type { ReactNode } from "react";

/** A whole page load, which the service worker can answer. Next's `Link` would ask the server. */
export function KeptPageLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} className="lone-link">
      {children}
    </a>
  );
}
