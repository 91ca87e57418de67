import { isTRPCClientError } from "@trpc/client";
import type { AppRouter } from "@/server/api/root";

/** Some minutes of trying, which outlasts a restart of the server. */
export const MOST_MOVE_RETRIES = 100;

/** The HTTP status of the server's own answer, or undefined if none came. */
export function statusOf(error: unknown): number | undefined {
  return isTRPCClientError<AppRouter>(error) ? error.data?.httpStatus : undefined;
}

export function isWorthRetrying(error: unknown): boolean {
  const status = statusOf(error);
  return status === undefined || status >= 500;
}

/** Whether a call to the API failed for want of a connection or a server. */
export function wasUnanswered(error: unknown): boolean {
  return isTRPCClientError(error) && statusOf(error) === undefined;
}

/** Milliseconds to wait: short at first, and never so long that a game feels stuck. */
export function retryDelay(failures: number): number {
  return Math.min(250 * 2 ** failures, 2000);
}

/** For a query's or a mutation's `retry`. A refusal is never tried again. */
export function retryUpTo(times: number): (failures: number, error: unknown) => boolean {
  return (failures, error) => failures < times && isWorthRetrying(error);
}

export const UNTIL_ANSWERED = { retry: retryUpTo(Infinity), retryDelay };
