import type { TRPCError } from "@trpc/server";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { receiveWebhook } from "@/server/business/billing/sync/webhooks";
import type { Platform } from "@/server/platform/platform";
import type { RequestHeaders } from "./auth";
import { createContext } from "./context";
import { appPlatform } from "./platform";
import { appRouter } from "./root";

export const API_PATH = "/api/trpc";

export const FORGERY_REFUSAL = "Send JSON, from this site's own pages.";

/** For Next's route, which serves the API in development so that an edit reloads it. */
export async function handleApiRequest(
  request: Request,
  platform: Platform = appPlatform(),
): Promise<Response> {
  if (turnsAwayAsForged(platform, request)) return new Response(FORGERY_REFUSAL, { status: 403 });
  return fetchRequestHandler({
    endpoint: API_PATH,
    req: request,
    router: appRouter,
    allowBatching: false,
    createContext: () => createContext(platform, request.headers),
    responseMeta: ({ type }) =>
      type === "subscription" ? {} : { headers: { "cache-control": "no-store" } },
    onError: ({ error, path }) => logFailure(platform, error, path),
  });
}

export function logFailure({ log }: Platform, error: TRPCError, path: string | undefined): void {
  if (error.code === "INTERNAL_SERVER_ERROR") {
    log.error({ err: error.cause ?? error, path }, "A procedure failed");
  }
}

/** tRPC accepts forms and checks no origin, so another site's page could act as our user. */
export function turnsAwayAsForged(
  { settings, log }: Platform,
  { method, headers }: { method: string | undefined; headers: RequestHeaders },
): boolean {
  const origin = headers.get("origin");
  const host = headers.get("host");
  const ours = [settings.appUrl, `http://${host}`, `https://${host}`];
  const isJson = headers.get("content-type")?.startsWith("application/json");
  const isForged = (origin !== null && !ours.includes(origin)) || (method === "POST" && !isJson);
  if (isForged) log.warn({ origin }, "A request from another site was refused");
  return isForged;
}

export function handleStripeWebhook(request: Request): Promise<Response> {
  return receiveWebhook(appPlatform(), request);
}
