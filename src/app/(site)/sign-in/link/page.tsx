import type { Metadata } from "next";
import type { ReactNode } from "react";
import { tokenOf, type TokenPageProps } from "@/app/token-page";
import { siteSettings } from "@/server/api/public-pages";
import { NarrowPage } from "@/ui/kit/page";
import { MailedSignIn } from "@/ui/people/accounts/mailed-sign-in";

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
