import { createHash } from "node:crypto";
import type { QueryResultRow } from "pg";
import type { Prisma } from "@/generated/prisma/client";
import type { Platform } from "./platform";

/**
 * For the few statements that every move runs, outside any transaction. PostgreSQL plans each once,
 * and the call costs a fraction of Prisma's. Each text is kept by every connection, so it must be
 * one of a few.
 */
export async function runPrepared<Row extends QueryResultRow>(
  { pool, settings }: Platform,
  { text, values }: Prisma.Sql,
): Promise<Row[]> {
  // The embedded database's one session outlives our connection, and would keep the names.
  const name = settings.database.embedded
    ? undefined
    : createHash("sha256").update(text).digest("base64url");
  return (await pool.query<Row>({ name, text, values })).rows;
}
