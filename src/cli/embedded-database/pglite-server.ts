import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { createServer, type AddressInfo, type Socket } from "node:net";
import { join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import {
  ASK_FOR_PASSWORD,
  endsRequest,
  isGoodbye,
  messagesFrom,
  passwordIn,
  SYNC,
  WRONG_PASSWORD,
} from "./wire-protocol";

export interface RunningDatabase {
  url: string;
  stop(): Promise<void>;
}

export interface PgliteServer extends RunningDatabase {
  /** Runs work on the database itself, between its clients' transactions. */
  inTurn<Outcome>(work: () => Promise<Outcome>): Promise<Outcome>;
}

export interface ServeOptions {
  /** Instead of a socket. It is the default on Windows, where `pg` has no Unix sockets. */
  onLoopback?: boolean;
  /** The address of a server that has ended, whose password and port this one takes over. */
  formerUrl?: string;
}

/** Resolves when the database is free, with the function that frees it again. */
type TakeTurn = () => Promise<() => void>;

const SOCKET_NAME = ".s.PGSQL.5432";

/** Lets `pg` reach a PGlite database, with the password that is in `url`. `stop` closes it. */
export async function servePglite(
  db: PGlite,
  socketFolder: string,
  { onLoopback = process.platform === "win32", formerUrl }: ServeOptions = {},
): Promise<PgliteServer> {
  const former = formerUrl ? new URL(formerUrl) : undefined;
  const password = former?.password ?? randomBytes(24).toString("hex");
  const takeTurn = createTurns();
  const clients = new Set<Socket>();

  const server = createServer({ noDelay: true }, (socket) => {
    clients.add(socket.on("error", () => undefined));
    void serveClient(socket, { db, password, takeTurn })
      // A broken connection is its client's to report.
      .catch(() => undefined)
      .finally(() => {
        clients.delete(socket);
        socket.destroy();
      });
  });
  if (onLoopback) {
    server.listen(Number(former?.port ?? 0), "127.0.0.1");
  } else {
    await rm(join(socketFolder, SOCKET_NAME), { force: true });
    server.listen(join(socketFolder, SOCKET_NAME));
  }
  await once(server, "listening");

  async function inTurn<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
    const endTurn = await takeTurn();
    return work().finally(endTurn);
  }

  const place = onLoopback
    ? `127.0.0.1:${(server.address() as AddressInfo).port}/postgres?`
    : `localhost/postgres?host=${encodeURIComponent(socketFolder)}&port=5432&`;
  return {
    url: `postgresql://postgres:${password}@${place}sslmode=disable`,
    inTurn,
    async stop() {
      for (const socket of clients) socket.destroy();
      await once(server.close(), "close");
      await inTurn(() => db.close());
    },
  };
}

function createTurns(): TakeTurn {
  let lastTurn = Promise.resolve();
  return () =>
    new Promise((begin) => {
      lastTurn = lastTurn.then(() => new Promise<void>((end) => begin(end)));
    });
}

/** PGlite has one session, so a client keeps it until both its request and its transaction end. */
async function serveClient(
  socket: Socket,
  { db, password, takeTurn }: { db: PGlite; password: string; takeTurn: TakeTurn },
): Promise<void> {
  const messages = messagesFrom(socket);
  const { value: startup } = await messages.next();
  if (!startup || !(await knowsPassword(socket, messages, password))) return;

  function run(message: Buffer): Promise<void> {
    // The bytes lie in PGlite's own memory, so they are copied.
    const onRawData = (bytes: Uint8Array): void => void socket.write(Buffer.from(bytes));
    return db.execProtocolRawStream(message, { onRawData });
  }

  const endStartup = await takeTurn();
  await run(startup).finally(endStartup);

  let endTurn: (() => void) | undefined;
  try {
    for await (const message of messages) {
      if (isGoodbye(message)) break;
      endTurn ??= await takeTurn();
      await run(message);
      if (endsRequest(message) && !db.isInTransaction()) {
        endTurn();
        endTurn = undefined;
      }
    }
  } finally {
    if (endTurn) await abandonRequest(db).finally(endTurn);
  }
}

async function knowsPassword(
  socket: Socket,
  messages: AsyncGenerator<Buffer, void>,
  password: string,
): Promise<boolean> {
  socket.write(ASK_FOR_PASSWORD);
  const { value: answer } = await messages.next();
  if (!answer) return false;
  const given = passwordIn(answer);
  const isRight = given.length === password.length && timingSafeEqual(given, Buffer.from(password));
  if (!isRight) await new Promise<void>((sent) => socket.end(WRONG_PASSWORD, sent));
  return isRight;
}

async function abandonRequest(db: PGlite): Promise<void> {
  await db.execProtocolRaw(SYNC);
  await db.exec("ROLLBACK");
}
