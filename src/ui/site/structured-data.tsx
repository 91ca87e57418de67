import type { ReactNode } from "react";

/** Tells search engines what a page is, in schema.org's terms. */
export function StructuredData({ data }: { data: Record<string, unknown> }): ReactNode {
  // Escaped, so that no text in it can close the script element.
  const json = JSON.stringify({ "@context": "https://schema.org", ...data }).replaceAll(
    "<",
    "\\u003c",
  );
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}
