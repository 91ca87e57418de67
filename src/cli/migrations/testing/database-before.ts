import { onTestFinished } from "vitest";
import { createTestDatabase } from "@/server/testing/database";
import { migrate, readMigrations } from "../migrate";

/** A database as it was just before the named migration. `upgrade` applies that and all later ones. */
export async function databaseBefore(name) {
  const all = readMigrations("prisma/migrations");
  const at = all.findIndex((migration) => migration.name.endsWith(`_${name}`));
  const { url, stop } = await createTestDatabase(all.slice(0, at));
  onTestFinished(stop);
  return { url, upgrade: () => migrate(url, all) };
}
