import { setTimeout as delay } from "node:timers/promises";
import { SECOND } from "@/server/platform/clock";
import { handover } from "@/server/platform/launcher";

const TIMEOUT_MS = 10_000;
const PARENT_CHECK_MS = 100;

const firstParent = process.ppid;

/**
 * At SIGINT or SIGTERM the instance stops being ready, and this resolves `drainSeconds` later.
 * Repeats are ignored, since npm and the terminal each send one.
 */
export async function stopSignal(drainSeconds: number): Promise<void> {
  await new Promise<void>((resolve) => {
    process.on("SIGINT", resolve).on("SIGTERM", resolve);
    if (process.env.npm_lifecycle_script?.includes("fourteen.mjs start")) whenOrphaned(resolve);
  });
  handover.isDraining = true;
  await delay(drainSeconds * SECOND);

  setTimeout(() => {
    console.error("Fourteen took too long to stop, so it is ending now.");
    process.exit(1);
  }, TIMEOUT_MS).unref();
}

/** npm passes SIGTERM to the shell that runs its script, and some shells die without passing it on. */
function whenOrphaned(callback: () => void): void {
  setInterval(() => {
    if (process.ppid !== firstParent) callback();
  }, PARENT_CHECK_MS).unref();
}
