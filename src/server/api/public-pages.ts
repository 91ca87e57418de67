import "server-only";
import type { Metadata } from "next";
import { PHASE_PRODUCTION_BUILD } from "next/constants";
import { notFound } from "next/navigation";
import { sendsMail } from "@/server/platform/mail/mail";
import type { Platform } from "@/server/platform/platform";
import { appPlatform } from "./platform";
import { createCaller } from "./root";

/**
 * A build has no settings and no database, so it renders no public page. Each is rendered when it
 * is first asked for, and kept by `page-cache.mjs`.
 */
function runningPlatform(): Platform {
  if (process.env.NEXT_PHASE === PHASE_PRODUCTION_BUILD) notFound();
  return appPlatform();
}

/** The procedures, called as nobody, so that the page is the same for everyone. */
export const publicApi = createCaller(() => ({
  platform: runningPlatform(),
  visitor: { actor: null, networkAddress: "page-cache", userAgent: "" },
}));

export function siteSettings(): {
  address: string;
  operatorName: string;
  operatorEmail: string | undefined;
  sendsMail: boolean;
} {
  const { settings } = runningPlatform();
  const { appUrl, operatorName, operatorEmail } = settings;
  return { address: appUrl, operatorName, operatorEmail, sendsMail: sendsMail(settings) };
}

type PageFacts = { title: string; description: string; path: string; image?: string };

/**
 * Opens a page to search engines, which every other page turns away. Call it from
 * `generateMetadata`, because the site's address is known only at run time.
 */
export function pageMetadata({ title, description, path, image }: PageFacts): Metadata {
  const preview = image ?? `/preview.png?${new URLSearchParams({ page: path })}`;
  return {
    metadataBase: new URL(siteSettings().address),
    title,
    description,
    robots: { index: true, follow: true },
    alternates: { canonical: path, types: { "application/atom+xml": "/feed.xml" } },
    openGraph: { title, description, url: path, siteName: "Fourteen", images: [preview] },
    twitter: { card: "summary_large_image" },
  };
}
