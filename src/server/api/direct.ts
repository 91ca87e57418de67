import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { unescape } from "node:querystring";
import {
  callTRPCProcedure,
  getTRPCErrorFromUnknown,
  getTRPCErrorShape,
  TRPCError,
  type AnyTRPCProcedure,
  type TRPCDefaultErrorShape,
  type TRPCProcedureType,
} from "@trpc/server";
import type { Platform } from "@/server/platform/platform";
import type { RequestHeaders } from "./auth";
import { createContext } from "./context";
import { streamEvents } from "./direct-stream";
import { API_PATH, FORGERY_REFUSAL, logFailure, turnsAwayAsForged } from "./http";
import { appRouter } from "./root";

/** Next adds a page's headers only to its own answers. These are never shown as a page. */
const SECURITY_HEADERS = new Map([
  ["Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["X-Content-Type-Options", "nosniff"],
]);

const METHODS = { query: "GET", subscription: "GET", mutation: "POST" } as const;

const UTF_8 = new TextDecoder();

const TYPES = new Map(
  Object.entries(appRouter._def.procedures as unknown as Record<string, AnyTRPCProcedure>).map(
    ([path, procedure]) => [path, procedure._def.type],
  ),
);

type Call = {
  method: string | undefined;
  path: string;
  type: TRPCProcedureType | undefined;
  query: URLSearchParams;
  headers: RequestHeaders;
  body: string | undefined;
};

/**
 * Answers a call of the API as `handleApiRequest` would, on Node's own request and response. Next's
 * router and the web's `Request`, `Response` and streams would together cost more than a move.
 */
export async function serveApiDirectly(
  platform: Platform,
  incoming: IncomingMessage,
  outgoing: ServerResponse,
): Promise<void> {
  try {
    const call = await readCall(incoming);
    outgoing.setHeaders(SECURITY_HEADERS);
    if (turnsAwayAsForged(platform, call)) {
      outgoing.writeHead(403, { "content-type": "text/plain" }).end(FORGERY_REFUSAL);
    } else if (call.method === "HEAD") {
      outgoing.writeHead(204).end();
    } else if (call.type === "subscription") {
      await streamEvents(outgoing, {
        open: (signal) => invoke(platform, call, signal) as Promise<AsyncIterable<unknown>>,
        describe: (cause) => describeFailure(platform, call, cause),
      });
    } else {
      await answer(platform, call, outgoing);
    }
  } catch (err) {
    // A procedure's failure has been answered. What is left is a lost or malformed connection.
    platform.log.debug({ err }, "A request was cut short");
    outgoing.destroy();
  }
}

async function readCall(incoming: IncomingMessage): Promise<Call> {
  const { method, url = "", headers } = incoming;
  const { pathname, searchParams: query } = new URL(url, "http://localhost");
  const path = unescape(pathname.slice(`${API_PATH}/`.length).replace(/\/$/, ""));
  return {
    method,
    path,
    query,
    type: TYPES.get(path),
    headers: { get: (name) => headers[name]?.toString() ?? null },
    body: method === "POST" ? await readBody(incoming) : undefined,
  };
}

/** The launcher has limited it already. */
async function readBody(incoming: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  incoming.on("data", (chunk: Buffer) => chunks.push(chunk));
  await once(incoming, "end");
  return UTF_8.decode(Buffer.concat(chunks));
}

async function answer(platform: Platform, call: Call, outgoing: ServerResponse): Promise<void> {
  let json: string;
  try {
    json = JSON.stringify({ result: { data: await invoke(platform, call) } });
  } catch (cause) {
    const error = describeFailure(platform, call, cause);
    outgoing.statusCode = error.data.httpStatus;
    json = JSON.stringify({ error });
  }
  outgoing.setHeader("content-type", "application/json").setHeader("cache-control", "no-store");
  outgoing.end(json);
}

async function invoke(platform: Platform, call: Call, signal?: AbortSignal): Promise<unknown> {
  const { method, path, type, query, headers, body } = call;
  if (query.get("batch") === "1") {
    throw new TRPCError({ code: "BAD_REQUEST", message: "Send one call in each request." });
  }
  if (!type) throw new TRPCError({ code: "NOT_FOUND", message: `There is no call "${path}".` });
  if (method !== METHODS[type]) {
    throw new TRPCError({ code: "METHOD_NOT_SUPPORTED", message: `Send it by ${METHODS[type]}.` });
  }
  return callTRPCProcedure({
    path,
    type,
    signal,
    router: appRouter,
    batchIndex: 0,
    ctx: await createContext(platform, headers),
    getRawInput: async () => parseInput(body ?? query.get("input")),
  });
}

function parseInput(text: string | null): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    throw new TRPCError({ code: "BAD_REQUEST", message: "The input is not JSON." });
  }
}

function describeFailure(platform: Platform, call: Call, cause: unknown): TRPCDefaultErrorShape {
  const { path, type = "unknown" } = call;
  const error = getTRPCErrorFromUnknown(cause);
  logFailure(platform, error, path);
  const config = appRouter._def._config;
  return getTRPCErrorShape({ config, error, type, path, input: undefined, ctx: undefined });
}
