import { actorOfSession } from "@/server/people/accounts/sessions";
import { CLIENT_ADDRESS_HEADER } from "@/server/platform/launcher";
import type { Platform } from "@/server/platform/platform";
import { explain, type Context } from "@/server/platform/procedures/trpc";
import { sessionIdOf, type RequestHeaders } from "./auth";

export async function createContext(platform: Platform, headers: RequestHeaders): Promise<Context> {
  try {
    return await readContext(platform, headers);
  } catch (error) {
    throw (await explain(platform, error)) ?? error;
  }
}

async function readContext(platform: Platform, headers: RequestHeaders): Promise<Context> {
  const sessionId = await sessionIdOf(platform.settings, headers);
  return {
    platform,
    idempotencyKey: headers.get("idempotency-key"),
    visitor: {
      actor: sessionId ? await actorOfSession(platform, sessionId) : null,
      networkAddress: headers.get(CLIENT_ADDRESS_HEADER) ?? "unknown",
      userAgent: headers.get("user-agent") ?? "",
    },
  };
}
