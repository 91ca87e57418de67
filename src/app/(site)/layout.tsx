import type { ReactNode } from "react";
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
      <DisplayProvider saved={profile?.display}>
        <SchoolMailProvider sendsMail={sendsMail} operatorEmail={operatorEmail}>
          <SiteFrame viewer={viewer}>{children}</SiteFrame>
        </SchoolMailProvider>
      </DisplayProvider>
    </ApiProvider>
  );
}
