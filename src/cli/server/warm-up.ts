import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

/** Between them, these load React, the engine, the content and the code that route handlers share. */
const ADDRESSES = [
  "/at-the-table",
  "/cards/house",
  "/hands",
  "/search?q=joker",
  "/class-plan/six-meetings",
  "/feed.xml",
  "/api/auth/session",
  "/api/trpc/accounts.me",
];

/**
 * Next loads code when it is first needed, and answers nobody meanwhile. So it is asked for a few
 * pages before the school's port opens. What it answers is for the health check to judge.
 */
export async function warmUp(handle: RequestListener): Promise<void> {
  const server = createServer(handle);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  try {
    for (const address of ADDRESSES) {
      await (await fetch(`http://127.0.0.1:${port}${address}`)).arrayBuffer();
    }
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
