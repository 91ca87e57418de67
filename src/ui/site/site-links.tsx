import Link from "next/link";
import type { ReactNode } from "react";
import type { MenuSection } from "./site-map";

export function SiteLinks({ sections }: { sections: readonly MenuSection[] }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-x-4 gap-y-6 sm:grid-cols-4 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none">
      {sections.map(({ title, links }) => (
        <div key={title}>
          <p className="border-b border-rule pb-1 font-display text-lg font-semibold text-felt">
            {title}
          </p>
          <ul>
            {links.map(({ href, label }) => (
              <li key={href}>
                <Link
                  href={href}
                  prefetch={false}
                  className="flex min-h-target items-center leading-tight underline-offset-4 hover:underline"
                >
                  {label}
                </Link>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
