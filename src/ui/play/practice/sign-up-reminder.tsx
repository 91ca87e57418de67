import Link from "next/link";
import type { ReactNode } from "react";
import { Notice } from "@/ui/kit/notice";

export function SignUpReminder(): ReactNode {
  return (
    <Notice>
      Only this browser knows your games.{" "}
      <Link href="/sign-up?as=learner" className="text-link">
        Make a free account to keep them
      </Link>
      .
    </Notice>
  );
}
