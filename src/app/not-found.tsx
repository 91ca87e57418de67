import type { ReactNode } from "react";
import { CachedSiteFrame } from "@/ui/people/accounts/site-frame";
import { PageNotFound } from "@/ui/site/page-not-found";

export default function NotFound(): ReactNode {
  return (
    <CachedSiteFrame>
      <PageNotFound />
    </CachedSiteFrame>
  );
}
