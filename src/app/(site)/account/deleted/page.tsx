import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { currentProfile } from "@/server/api/pages";
import { Page, SecondaryLink } from "@/ui/kit/page";

export const metadata: Metadata = { title: "Your account is deleted" };

export default async function AccountDeletedPage(): Promise<ReactNode> {
  if (await currentProfile()) redirect("/account");
  return (
    <Page title="Your account is deleted">
      <p>Thank you for playing with us. You are welcome back at any time.</p>
      <SecondaryLink href="/">Go to the home page</SecondaryLink>
    </Page>
  );
}
