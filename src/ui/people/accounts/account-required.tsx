import type { ReactNode } from "react";
import type { Inputs } from "@/server/api/root";
import { NarrowPage, SideDoor } from "@/ui/kit/page";
import { SignUpForm } from "./sign-up";

type AccountFirstProps = {
  why: string;
  usualRole: Inputs["accounts"]["signUp"]["role"];
  next: string;
};

/** Replaces a page that needs an account, and leads back to it. */
export function AccountFirst({ why, usualRole, next }: AccountFirstProps): ReactNode {
  return (
    <NarrowPage
      title="First, make your account"
      lead={why}
      footer={<SideDoor href="/sign-in">I already have an account</SideDoor>}
    >
      <SignUpForm usualRole={usualRole} next={next} />
    </NarrowPage>
  );
}
