import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SignInForm } from "@/client/accounts/password-forms";
import { ButtonLink } from "@/components/ui/button";
import { NarrowPage, SideDoor } from "@/components/ui/page";
import { siteSettings } from "@/server/api/public-pages";

export const metadata: Metadata = { title: "Sign in" };

export default function SignInPage(): ReactNode {
  return (
    <NarrowPage
      title="Sign in"
      footer={
        <>
          <SideDoor href="/sign-in/link">
            {siteSettings().sendsMail ? "E-mail me a link instead" : "Sign in with a link instead"}
          </SideDoor>
          <SideDoor href="/reset-password">I forgot my password</SideDoor>
          <SideDoor href="/sign-up?as=learner">Make an account</SideDoor>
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
