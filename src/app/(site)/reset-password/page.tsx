import type { Metadata } from "next";
import type { ReactNode } from "react";
import { tokenOf, type TokenPageProps } from "@/app/token-page";
import { NarrowPage } from "@/ui/kit/page";
import { ResetPassword } from "@/ui/people/accounts/password-forms";

export const metadata: Metadata = { title: "Choose a new password" };

export default async function ResetPasswordPage(props: TokenPageProps): Promise<ReactNode> {
  return (
    <NarrowPage title="Choose a new password" lead="This signs you out on your other devices.">
      <ResetPassword token={await tokenOf(props)} />
    </NarrowPage>
  );
}
