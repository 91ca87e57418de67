import type { Metadata } from "next";
import type { ReactNode } from "react";
import { tokenOf, type TokenPageProps } from "@/app/token-page";
import { MailedSignIn } from "@/client/accounts/mailed-sign-in";
import { NarrowPage } from "@/components/ui/page";
import { siteSettings } from "@/server/api/public-pages";

function title(): string {
  return siteSettings().sendsMail ? "Sign in by e-mail" : "Sign in with a link";
}

export function generateMetadata(): Metadata {
  return { title: title() };
}

export default async function MailedSignInPage(props: TokenPageProps): Promise<ReactNode> {
  return (
    <NarrowPage title={title()}>
      <MailedSignIn token={await tokenOf(props)} />
    </NarrowPage>
  );
}
