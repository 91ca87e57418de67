import type { ReactNode } from "react";
import { KeepTimeZone } from "@/client/accounts/keep-time-zone";
import { ApiProvider } from "@/client/api";
import { DisplayProvider } from "@/client/layouts/display-provider";
import { SchoolMailProvider } from "@/client/school-mail";
import { SiteFrame } from "@/client/site-frame";
import { currentProfile } from "@/server/api/pages";
import { siteSettings } from "@/server/api/public-pages";

export const dynamic = "force-dynamic";

export default async function SiteLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const profile = await currentProfile();
  const { sendsMail, operatorEmail } = siteSettings();
  const viewer = profile && {
    isTeacher: profile.isTeacher,
    isGuest: profile.isGuest,
    isOperator: profile.isOperator,
  };
  return (
    <ApiProvider>
      {profile && !profile.isGuest && <KeepTimeZone saved={profile.timeZone} />}
      <DisplayProvider saved={profile?.display}>
        <SchoolMailProvider sendsMail={sendsMail} operatorEmail={operatorEmail}>
          <SiteFrame viewer={viewer}>{children}</SiteFrame>
        </SchoolMailProvider>
      </DisplayProvider>
    </ApiProvider>
  );
}
