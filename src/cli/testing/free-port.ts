import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

/**
 * Systems hand out ports from this one up, to any socket that asks. One of those could be taken
 * before a test's server has bound it, or while that server restarts.
 */
const FIRST_EPHEMERAL_PORT = 32_768;
const LOWEST_PORT = 20_000;

export async function freePort(): Promise<number> {
  const port = randomInt(LOWEST_PORT, FIRST_EPHEMERAL_PORT);
  const server = createServer().listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return freePort();
    throw error;
  }
  await once(server.close(), "close");
  return port;
}
