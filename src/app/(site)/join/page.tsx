import type { Metadata } from "next";
import type { ReactNode } from "react";
import { signedInName } from "@/app/visitor";
import { siteSettings } from "@/server/api/public-pages";
import { NarrowPage, SecondaryLink } from "@/ui/kit/page";
import { CodeEntry } from "@/ui/people/accounts/code-entry";

export const metadata: Metadata = { title: "Sign in with your code" };

export default async function JoinPage(): Promise<ReactNode> {
  return (
    <NarrowPage
      title="Welcome to class"
      footer={
        <SecondaryLink href="/sign-in/link">
          {siteSettings().sendsMail ? "Sign in by e-mail instead" : "I don’t have my code"}
        </SecondaryLink>
      }
    >
      <CodeEntry signedInAs={await signedInName()} />
    </NarrowPage>
  );
}
