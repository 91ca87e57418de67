"use client";

import { usePathname } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { SiteFooter } from "@/ui/site/site-footer";
import { SiteHeader, type Viewer } from "@/ui/site/site-header";

export function SiteFrame({
  viewer,
  children,
}: {
  viewer: Viewer;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex min-h-dvh flex-col print:block">
      <SiteHeader viewer={viewer} path={usePathname()} />
      <main id="main" className="flex-1">
        {children}
      </main>
      <SiteFooter />
    </div>
  );
}

type Profile = Outputs["accounts"]["me"];

/** A bare request, because the API's client would be a seventh of an article's JavaScript. */
async function fetchProfile(): Promise<Profile> {
  const response = await fetch("/api/trpc/accounts.me");
  const { result } = (await response.json()) as { result: { data: Profile } };
  return result.data;
}

/** A cached page is the same for everyone, so it learns who is reading after it has loaded. */
export function CachedSiteFrame({ children }: { children: ReactNode }): ReactNode {
  const [profile, setProfile] = useState<Profile>(null);
  useEffect(() => {
    // With no signal the page still works, under a visitor's header.
    if (navigator.onLine) fetchProfile().then(setProfile, () => undefined);
  }, []);
  return (
    <div data-tile-size={profile?.display.tileSize} data-tile-set={profile?.display.tileSet}>
      <SiteFrame viewer={profile}>{children}</SiteFrame>
    </div>
  );
}
