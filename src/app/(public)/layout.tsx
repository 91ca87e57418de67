import type { ReactNode } from "react";
import { CachedSiteFrame } from "@/ui/people/accounts/site-frame";

/** These pages read no cookie, so one rendering serves everyone for an hour. */
export const revalidate = 3600;

export default function PublicLayout({ children }: { children: ReactNode }): ReactNode {
  return <CachedSiteFrame>{children}</CachedSiteFrame>;
}
