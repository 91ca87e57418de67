import type { TRPCError } from "@trpc/server";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { receiveWebhook } from "@/server/business/billing/sync/webhooks";
import type { Platform } from "@/server/platform/platform";
import { createContext } from "./context";
import { appPlatform } from "./platform";
import { appRouter } from "./root";

/** Serves every call and stream. The launcher has already limited the body's size. */
export async function handleApiRequest(
  request: Request,
  platform: Platform = appPlatform(),
): Promise<Response> {
  const refusal = refusalIfForged(platform, request);
  if (refusal) return refusal;
  return fetchRequestHandler({
    endpoint: "/api/trpc",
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
export function refusalIfForged(
  { settings, log }: Platform,
  { method, headers }: Request,
): Response | null {
  const origin = headers.get("origin");
  const host = headers.get("host");
  const ours = [settings.appUrl, `http://${host}`, `https://${host}`];
  const isJson = headers.get("content-type")?.startsWith("application/json");
  const isForged = (origin !== null && !ours.includes(origin)) || (method === "POST" && !isJson);
  if (!isForged) return null;
  log.warn({ origin }, "A request from another site was refused");
  return new Response("Send JSON, from this site's own pages.", { status: 403 });
}

export function handleStripeWebhook(request: Request): Promise<Response> {
  return receiveWebhook(appPlatform(), request);
}
