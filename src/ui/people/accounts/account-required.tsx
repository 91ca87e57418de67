import type { ReactNode } from "react";
import { NarrowPage, SideDoor } from "@/ui/kit/page";
import { SignUpForm } from "./sign-up";

type AccountFirstProps = { why: string; usualRole: "learner" | "teacher"; next: string };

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
