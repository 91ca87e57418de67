import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { tokenOf, type TokenPageProps } from "@/app/token-page";
import { currentProfile } from "@/server/api/pages";
import { NarrowPage } from "@/ui/kit/page";
import { ConfirmEmail } from "@/ui/people/accounts/confirm-email";

export const metadata: Metadata = { title: "Confirm your e-mail address" };

export default async function ConfirmEmailPage(props: TokenPageProps): Promise<ReactNode> {
  const token = await tokenOf(props);
  const email = (await currentProfile())?.email?.address;
  if (!token && !email) redirect("/sign-in");
  return (
    <NarrowPage title="Confirm your e-mail address">
      <ConfirmEmail token={token} email={email} />
    </NarrowPage>
  );
}
