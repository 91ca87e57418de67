import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { SecondaryLink } from "@/ui/kit/page";

type SignInDetailsProps = Pick<
  NonNullable<Outputs["accounts"]["me"]>,
  "isTeacher" | "email" | "personalCode"
>;

export function SignInDetails({ isTeacher, email, personalCode }: SignInDetailsProps): ReactNode {
  return (
    <div className="grid grid-cols-1 justify-items-start border-t border-rule pt-4 empty:hidden">
      {personalCode && (
        <p>
          Your code is{" "}
          <strong className="text-xl tracking-wider whitespace-nowrap">{personalCode}</strong>. It
          signs you in on any device.
        </p>
      )}
      {email && (
        <p className="max-w-full">
          Your e-mail address is <strong>{email.address}</strong>.
        </p>
      )}
      {isTeacher && !email?.confirmed && (
        <SecondaryLink href="/confirm-email">Confirm it</SecondaryLink>
      )}
      {isTeacher && <SecondaryLink href="/reset-password">Choose a new password</SecondaryLink>}
    </div>
  );
}
