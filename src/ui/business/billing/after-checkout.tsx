"use client";

import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { loadFreshPage } from "@/ui/people/accounts/session";
import { ActionButton } from "@/ui/platform/action-button";

/** Replaces the offer of a plan, so that nobody who has paid is invited to pay again. */
export function ConfirmingPayment({ page }: { page: string }): ReactNode {
  return (
    <div role="status" className="grid grid-cols-1 justify-items-start gap-4 paper-card p-5">
      <p className="font-display text-2xl font-semibold text-felt">
        We are confirming your payment
      </p>
      <p>
        Our payment service is slow to answer just now. Please don’t pay again. What you bought will
        be here as soon as we hear, even if you close this page.
      </p>
      <ActionButton perform={() => loadFreshPage(`${page}?checkout=done`)}>
        Check again
      </ActionButton>
    </div>
  );
}

/** For a page that made the viewer a teacher while rendering, after the menu had been rendered. */
export function RefreshMenu(): null {
  const router = useRouter();
  useEffect(() => router.refresh(), [router]);
  return null;
}
