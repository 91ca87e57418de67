import { EventEmitter } from "node:events";
import { nanoid } from "nanoid";
import pg from "pg";
import type { Logger } from "pino";
import { Prisma } from "@/generated/prisma/client";
import { SECOND } from "./clock";
import { WATCHFUL_CONNECTION, type Transaction } from "./database";
import type { Settings } from "./settings";

const CHANNEL = "fourteen";
const RECONNECT_AFTER = SECOND / 2;

/**
 * Says that a topic has changed, so that its listeners read the change from the database.
 * Notifications are lost while the connection is down, so every listener is woken when it is back.
 */
export type Notifier = {
  /** Tells the other instances, if and when the transaction commits. */
  notify(tx: Transaction, topic: string): Promise<void>;
  /** The same, as an expression for a statement that is being sent anyway. */
  notificationSql(topics: string[]): Prisma.Sql;
  /** Tells this instance, after the commit. `preloaded` may save its listeners that reading. */
  wake(topic: string, preloaded?: unknown): void;
  listen<Preloaded>(topic: string, listener: (preloaded?: Preloaded) => void): () => void;
  stop(): Promise<void>;
};

export function createNotifier({ url, embedded }: Settings["database"], log: Logger): Notifier {
  const instance = nanoid();
  const topics = new EventEmitter().setMaxListeners(0);

  function onNotification(payload: string): void {
    const [sender, topic] = payload.split(" ");
    if (topic && sender !== instance) topics.emit(topic);
  }

  function wakeAll(): void {
    for (const topic of topics.eventNames()) topics.emit(topic);
  }

  // The embedded database serves one instance, and has no NOTIFY between its connections.
  const stopListening = embedded ? undefined : keepListening(url, log, onNotification, wakeAll);

  function notificationSql(changed: string[]): Prisma.Sql {
    const notifications = embedded ? [] : changed.map((topic) => `${instance} ${topic}`);
    return Prisma.sql`(
      SELECT count(pg_notify(${CHANNEL}, payload)) FROM unnest(${notifications}::text[]) payload)`;
  }

  return {
    notificationSql,
    async notify(tx, topic) {
      await tx.$executeRaw`SELECT ${notificationSql([topic])}`;
    },
    wake(topic, preloaded) {
      topics.emit(topic, preloaded);
    },
    listen(topic, listener) {
      topics.on(topic, listener);
      return () => topics.off(topic, listener);
    },
    async stop() {
      await stopListening?.();
    },
  };
}

function keepListening(
  url: string,
  log: Logger,
  onNotification: (payload: string) => void,
  onListening: () => void,
): () => Promise<void> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function connect(): Promise<void> {
    const connection = new pg.Client({ connectionString: url, ...WATCHFUL_CONNECTION });
    client = connection;
    connection.on("notification", ({ payload }) => onNotification(payload ?? ""));
    connection.on("error", (err) => log.warn({ err }, "The LISTEN connection was lost"));
    connection.once("end", () => {
      if (!stopped) retry = setTimeout(() => void connect(), RECONNECT_AFTER);
    });
    try {
      await connection.connect();
      await connection.query(`LISTEN ${CHANNEL}`);
      onListening();
    } catch (err) {
      if (!stopped) log.warn({ err }, "Could not LISTEN; trying again");
      await connection.end();
    }
  }

  void connect();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await client.end();
  };
}
