import { once } from "node:events";
import { createServer, type RequestListener, type ServerResponse } from "node:http";
import { createServer as createTcpServer } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { errorCode, errorMessage, StartError } from "@/cli/start-error";

export interface HttpServer {
  close(): Promise<void>;
}

// Longer than a proxy's usual minute, so that we never close a connection as it is being reused.
const KEEP_ALIVE_MS = 75_000;
const GRACE_MS = 5000;
const NO_IPV6 = ["EADDRNOTAVAIL", "EAFNOSUPPORT"];

export async function serveHttp(
  { host, port }: { host: string; port: number },
  handle: RequestListener,
): Promise<HttpServer> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, handle);
  // A browser may take `localhost` to mean either loopback address. Both lead to the one server,
  // because Next attaches hot reloading only to the server that its first request came through.
  const ipv6Loopback = createTcpServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    server.emit("connection", socket);
  });

  const replies = new Set<ServerResponse>();
  server.prependListener("request", (_, response) => {
    replies.add(response);
    response.once("close", () => replies.delete(response));
  });

  /** Live streams are cut at once, so that their pages reconnect elsewhere. Other replies finish. */
  async function close(): Promise<void> {
    server.close();
    ipv6Loopback.close();
    const finished = [...replies].map((reply) => new Promise((done) => reply.once("close", done)));
    for (const reply of replies) {
      if (reply.req.headers.accept === "text/event-stream") reply.destroy();
      else reply.shouldKeepAlive = false;
    }
    await Promise.race([Promise.all(finished), delay(GRACE_MS, null, { ref: false })]);
    server.closeAllConnections();
  }

  try {
    await once(server.listen(port, host === "localhost" ? "127.0.0.1" : host), "listening");
    if (host === "localhost" || host === "0.0.0.0") {
      await once(ipv6Loopback.listen(port, "::1"), "listening").catch(allowMissingIpv6);
    }
  } catch (error) {
    await close();
    throw new StartError(whyNotListening(error, host, port));
  }
  return { close };
}

function allowMissingIpv6(error: unknown): void {
  if (!NO_IPV6.includes(errorCode(error) ?? "")) throw error;
}

function whyNotListening(error: unknown, host: string, port: number): string {
  switch (errorCode(error)) {
    case "EADDRINUSE":
      return `Port ${port} is already in use. Stop the program that has it, or set PORT to another.`;
    case "EACCES":
      return `This user isn't allowed to use port ${port}. Set PORT to 1024 or higher.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
      return `HOST is ${host}, which isn't an address of this computer. Try 0.0.0.0.`;
    default:
      return `Can't listen on ${host}, port ${port}: ${errorMessage(error)}`;
  }
}
