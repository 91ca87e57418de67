import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api, currentProfile, orRefusalPage } from "@/server/api/pages";
import { NarrowPage, SecondaryLink } from "@/ui/kit/page";
import { AuthenticatorSettings } from "@/ui/people/accounts/authenticator-settings";

export const metadata: Metadata = { title: "Authenticator app" };

export default async function AuthenticatorPage(): Promise<ReactNode> {
  const status = await orRefusalPage(api.authenticator.status());
  const isOperator = (await currentProfile())?.isOperator ?? false;
  return (
    <NarrowPage
      title="Authenticator app"
      footer={<SecondaryLink href="/account">Back to your account</SecondaryLink>}
    >
      <AuthenticatorSettings status={status} isOperator={isOperator} />
    </NarrowPage>
  );
}
