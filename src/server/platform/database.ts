import { PrismaPg } from "@prisma/adapter-pg";
import { Pool, type ClientConfig } from "pg";
import type { Logger } from "pino";
import { PrismaClient, type Prisma } from "@/generated/prisma/client";
import { SECOND } from "./clock";
import type { Settings } from "./settings";

export type Database = PrismaClient;

/**
 * The embedded database has a single connection, so code inside a transaction must make every
 * query through it. A query on `Database` from there would wait forever.
 */
export type Transaction = Prisma.TransactionClient;

/**
 * Detects a server that has vanished without closing the connection, as in a failover or a cut
 * cable.
 */
export const WATCHFUL_CONNECTION: ClientConfig = {
  connectionTimeoutMillis: 20 * SECOND,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10 * SECOND,
};

/** Prisma sends and reads times as if the server's zone were UTC, whatever it is. */
const IN_UTC = "SET TIME ZONE 'UTC'";

/** An instance whose machine dies in mid-move would otherwise hold that table's lock for hours. */
const NO_ABANDONED_LOCKS = "SET idle_in_transaction_session_timeout = '30s'";

export function openPool({ url, poolSize, embedded }: Settings["database"], log: Logger): Pool {
  const pool = new Pool({
    connectionString: url,
    max: poolSize,
    idleTimeoutMillis: 0,
    ...(!embedded && WATCHFUL_CONNECTION),
    onConnect: (client) => client.query(embedded ? IN_UTC : `${IN_UTC}; ${NO_ABANDONED_LOCKS}`),
  });
  // The pool listens only to its idle clients, and an error with no listener ends the process.
  pool.on("connect", (client) => client.on("error", () => undefined));
  return pool.on("error", (err) => log.warn({ err }, "A database connection was lost"));
}

export function openDatabase(pool: Pool): Database {
  return new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: 20 * SECOND, timeout: 20 * SECOND },
  });
}

/** Holds the row until the transaction ends, so that what is counted stays true while we write. */
export async function lockRow(
  tx: Transaction,
  model: "Card" | "Class" | "Organization" | "Person" | "Placement" | "Table" | "Tournament",
  id: string,
): Promise<void> {
  await tx.$executeRawUnsafe(`SELECT 1 FROM "${model}" WHERE id = $1 FOR NO KEY UPDATE`, id);
}

/** Prisma takes about a tenth of a millisecond to prepare each row, and yields to nobody. */
const ROWS_WRITTEN_AT_ONCE = 100;

export async function writeInBatches<Row>(
  rows: Row[],
  write: (batch: Row[]) => Promise<unknown>,
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_WRITTEN_AT_ONCE) {
    await write(rows.slice(start, start + ROWS_WRITTEN_AT_ONCE));
  }
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "P2002";
}

/** Prisma's JSON input type refuses interfaces, though the engine's values are all plain JSON. */
export function asJson(value: object): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}
