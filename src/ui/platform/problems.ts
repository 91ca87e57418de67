import { isTRPCClientError } from "@trpc/client";
import type { AppRouter } from "@/server/api/root";
import type { Issue } from "@/ui/kit/forms/read-form";
import { SEE_THE_PLANS } from "@/ui/kit/notice";
import { statusOf } from "./retries";

const PAYMENT_REQUIRED = 402;

/** The message to show for a failed call, or null if it has not failed. */
export function problemOf(error: unknown): string | null {
  if (!(error instanceof Error)) return null;
  if (statusOf(error) === PAYMENT_REQUIRED) return `${error.message} ${SEE_THE_PLANS}`;
  return statusOf(error)
    ? error.message
    : "We couldn't reach Fourteen. Check your connection, then try again.";
}

/** The same for a form: each part names the input that it is about, if the server named one. */
export function issuesOf(error: Error): Issue[] {
  const named = isTRPCClientError<AppRouter>(error) ? error.data?.issues : undefined;
  return named ?? [{ path: [], message: problemOf(error) ?? error.message }];
}
