import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NarrowPage, SecondaryLink } from "@/ui/kit/page";
import { AuthenticatorSignIn } from "@/ui/people/accounts/authenticator-sign-in";

export const metadata: Metadata = { title: "One more step" };

export default function SignInCodePage(): ReactNode {
  return (
    <NarrowPage
      title="One more step"
      footer={<SecondaryLink href="/sign-in">Start again</SecondaryLink>}
    >
      <AuthenticatorSignIn />
      <p className="text-ink-soft">
        Lost both your phone and your recovery codes? Whoever runs this school can let you back in.
      </p>
    </NarrowPage>
  );
}
