import { LRUCache } from "lru-cache";
import NextAuth, { type NextAuthConfig } from "next-auth";
import { getToken } from "next-auth/jwt";
import Credentials from "next-auth/providers/credentials";
import { redeemTicket, SESSION_LIFETIME } from "@/server/people/accounts/sessions";
import { MINUTE, SECOND } from "@/server/platform/clock";
import type { Settings } from "@/server/platform/settings";
import { appPlatform } from "./platform";

export type RequestHeaders = Pick<Headers, "get">;

/** Decrypting a cookie costs as much as a query. The session's row is still read every time. */
const decryptedCookies = new LRUCache<string, string>({
  maxSize: 20_000_000,
  sizeCalculation: (_sessionId, key) => key.length,
  ttl: 10 * MINUTE,
});

function isHttps({ appUrl }: Settings): boolean {
  return appUrl.startsWith("https:");
}

/** A browser takes a `__Host-` cookie only from this very host, so no subdomain can plant one. */
function cookieName(settings: Settings): string {
  return `${isHttps(settings) ? "__Host-" : ""}authjs.session-token`;
}

/** next-auth keeps the cookie. Its token names a session row and holds nothing else. */
function authConfig(): NextAuthConfig {
  const platform = appPlatform();
  return {
    secret: platform.settings.authSecret,
    trustHost: true,
    useSecureCookies: isHttps(platform.settings),
    cookies: { sessionToken: { name: cookieName(platform.settings) } },
    session: { strategy: "jwt", maxAge: SESSION_LIFETIME / SECOND },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    providers: [
      Credentials({
        credentials: { ticket: {} },
        async authorize({ ticket }) {
          const sessionId = typeof ticket === "string" && (await redeemTicket(platform, ticket));
          return sessionId ? { id: sessionId } : null;
        },
      }),
    ],
  };
}

export const { handlers: authHandlers } = NextAuth(authConfig);

export async function sessionIdOf(
  settings: Settings,
  headers: RequestHeaders,
): Promise<string | undefined> {
  const cookie = headers.get("cookie") ?? "";
  const key = `${settings.authSecret} ${cookie}`;
  const known = decryptedCookies.get(key);
  if (known) return known;

  const token = await getToken({
    req: { headers: { cookie } },
    secret: settings.authSecret,
    cookieName: cookieName(settings),
  });
  if (token?.sub) decryptedCookies.set(key, token.sub);
  return token?.sub;
}
