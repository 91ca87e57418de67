import type { BrowserContext, ConsoleMessage } from "@playwright/test";
import type { School } from "./school";

// Chromium logs these itself, however well the page handles them.
const REFUSAL = /^Failed to load resource: the server responded with a status of 4\d\d/;
const BAD_GATEWAY = /^Failed to load resource: the server responded with a status of 502/;
const OFFLINE = /^Failed to load resource: net::ERR_INTERNET_DISCONNECTED/;
const LOST_CONNECTION = /^Failed to load resource: net::ERR_/;

/** Adds to `errors` each console error and uncaught exception in any page of the context. */
export function collectErrors(context: BrowserContext, school: School, errors: string[]): void {
  function isExpected(message: ConsoleMessage): boolean {
    if (REFUSAL.test(message.text())) {
      return message.location().url.startsWith(`${school.url}/api/`);
    }
    if (OFFLINE.test(message.text())) return true;
    // Only `weak-wifi.ts` serves the school at another address.
    const isOnWeakWifi = !message.location().url.startsWith(school.url);
    if (BAD_GATEWAY.test(message.text())) return isOnWeakWifi;
    return LOST_CONNECTION.test(message.text()) && (isOnWeakWifi || school.isRestarting());
  }

  context.on("console", (message) => {
    if (message.type() === "error" && !isExpected(message)) {
      errors.push(`${message.text()} (${message.location().url})`);
    }
  });
  context.on("weberror", (failure) => {
    errors.push(`${failure.error().stack ?? failure.error().message} (${failure.page()?.url()})`);
  });
}
