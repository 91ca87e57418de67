import type { Visitor } from "../actor";
import { SECOND } from "../clock";
import type { Platform } from "../platform";

const SIGN_IN = /\.(signIn|resetPassword$|confirmEmail$|enterCode$)/;

/** What the caller may not see is reported as not found, so that counts as a refusal too. */
const REFUSALS = new Set(["UNAUTHORIZED", "FORBIDDEN", "NOT_FOUND", "TOO_MANY_REQUESTS"]);

type Call = {
  path: string;
  /** "OK", or tRPC's code for the error. */
  outcome: string;
  /** From `performance.now()`. */
  startedAt: number;
};

/** Counts every call, and logs those that an operator may have to look into. Never its input. */
export function recordCall(
  { metrics, log }: Platform,
  visitor: Visitor,
  { path, outcome, startedAt }: Call,
): void {
  const milliseconds = performance.now() - startedAt;
  metrics.observeCall(path, outcome, milliseconds / SECOND);
  if (outcome === "OK" && !log.isLevelEnabled("debug")) return;

  const facts = { path, outcome, personId: visitor.actor?.id, address: visitor.networkAddress };
  if (outcome !== "OK" && SIGN_IN.test(path)) log.warn(facts, "A sign-in failed");
  else if (REFUSALS.has(outcome)) log.info(facts, "A call was refused");
  else log.debug({ ...facts, milliseconds: Math.round(milliseconds) }, "A call was answered");
}
