import { createHmac } from "node:crypto";
import { withClient } from "@/cli/migrations/migrate";
import { StartError } from "@/cli/start-error";

const NAME_PREFIX = "fourteen-instance-";

const STRANGERS = `
  SELECT 1 FROM pg_stat_activity
  WHERE datname = current_database() AND starts_with(application_name, $1) AND application_name <> $2`;

/** What an instance calls its database connections. It tells secrets apart, and gives none away. */
export function connectionName(authSecret: string): string {
  return (
    NAME_PREFIX + createHmac("sha256", authSecret).update(NAME_PREFIX).digest("hex").slice(0, 8)
  );
}

export async function hasOtherSecret(databaseUrl: string, ownName: string): Promise<boolean> {
  const { rows } = await withClient(databaseUrl, (client) =>
    client.query(STRANGERS, [NAME_PREFIX, ownName]),
  );
  return rows.length > 0;
}

/** Behind one proxy, instances with different secrets would sign people out at random. */
export async function requireSameSecret(databaseUrl: string, ownName: string): Promise<void> {
  if (!(await hasOtherSecret(databaseUrl, ownName))) return;
  throw new StartError(
    "Another instance is using this database with a different AUTH_SECRET, so each would refuse the other's sign-ins. " +
      "Give every instance the same AUTH_SECRET. One that has none set keeps its own in DATA_DIR/auth-secret. " +
      "To change the secret, stop them all first.",
  );
}
