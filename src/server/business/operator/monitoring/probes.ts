import { timingSafeEqual } from "node:crypto";
import { CLIENT_ADDRESS_HEADER, handover } from "@/server/platform/launcher";
import { checkHealth, databaseAnswers, promptly } from "@/server/platform/monitoring/health";
import type { Platform } from "@/server/platform/platform";
import { hashSecret } from "@/server/platform/secrets";
import type { Settings } from "@/server/platform/settings";
import { schoolGauges } from "./school-gauges";

const NO_STORE = { "cache-control": "no-store" };

export async function answerHealth(platform: Platform): Promise<Response> {
  const health = await checkHealth(platform);
  return Response.json(health, { status: health.ok ? 200 : 503, headers: NO_STORE });
}

/** Whether a load balancer should send people here. */
export async function answerReadiness(platform: Platform): Promise<Response> {
  const reason = await whyNotReady(platform);
  return Response.json(
    { ready: !reason, reason },
    { status: reason ? 503 : 200, headers: NO_STORE },
  );
}

async function whyNotReady(platform: Platform): Promise<"draining" | "database" | undefined> {
  if (handover.isDraining) return "draining";
  return (await promptly(databaseAnswers(platform))) ? undefined : "database";
}

export async function answerMetrics(platform: Platform, headers: Headers): Promise<Response> {
  const { settings, metrics, log } = platform;
  if (!settings.metricsToken) return new Response("Not found.\n", { status: 404 });
  if (!hasToken(settings, headers, settings.metricsToken)) {
    const address = headers.get(CLIENT_ADDRESS_HEADER);
    log.warn({ address }, "The metrics were asked for without their token");
    return new Response("Send METRICS_TOKEN as a bearer token.\n", {
      status: 401,
      headers: { "www-authenticate": "Bearer" },
    });
  }
  // Read first, so that the pool's figures don't count the queries below.
  const ofProcess = await metrics.registry.metrics();
  const ofSchool = await (await schoolGauges(platform)).metrics();
  return new Response(`${ofProcess}\n${ofSchool}`, {
    headers: { "content-type": metrics.registry.contentType, ...NO_STORE },
  });
}

/** Hashes are compared, so that the time taken tells neither the token's length nor its letters. */
function hasToken(settings: Settings, headers: Headers, token: string): boolean {
  const [, given = ""] = /^bearer +(\S+)$/i.exec(headers.get("authorization") ?? "") ?? [];
  return timingSafeEqual(
    Buffer.from(hashSecret(settings, given)),
    Buffer.from(hashSecret(settings, token)),
  );
}
