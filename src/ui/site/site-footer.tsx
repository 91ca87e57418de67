import type { ReactNode } from "react";
import { SiteLinks } from "./site-links";
import { SITE_MAP } from "./site-map";

export function SiteFooter(): ReactNode {
  return (
    <footer className="mt-8 border-t border-rule bg-paper-deep text-ink-soft print:hidden">
      <div className="page-width grid gap-6 py-8">
        <nav aria-label="Every page">
          <SiteLinks sections={SITE_MAP} />
        </nav>
        <p>Fourteen is not affiliated with the National Mah Jongg League.</p>
      </div>
    </footer>
  );
}
