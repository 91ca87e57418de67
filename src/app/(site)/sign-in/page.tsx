import type { Metadata } from "next";
import type { ReactNode } from "react";
import { siteSettings } from "@/server/api/public-pages";
import { ButtonLink } from "@/ui/kit/button";
import { NarrowPage, SecondaryLink } from "@/ui/kit/page";
import { SignInForm } from "@/ui/people/accounts/password-forms";

export const metadata: Metadata = { title: "Sign in" };

export default function SignInPage(): ReactNode {
  return (
    <NarrowPage
      title="Sign in"
      footer={
        <>
          <SecondaryLink href="/sign-in/link">
            {siteSettings().sendsMail ? "E-mail me a link instead" : "Sign in with a link instead"}
          </SecondaryLink>
          <SecondaryLink href="/reset-password">I forgot my password</SecondaryLink>
          <SecondaryLink href="/sign-up?as=learner">Make an account</SecondaryLink>
        </>
      }
    >
      <ButtonLink href="/join" variant="secondary" size="large">
        I’m a student with a code
      </ButtonLink>
      <hr className="border-rule" />
      <SignInForm />
    </NarrowPage>
  );
}
