import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { errorMessage } from "@/cli/start-error";

// This code runs from the bundle in dist/.
const MIGRATIONS = fileURLToPath(new URL("../prisma/migrations", import.meta.url));

export function addBackupCommands(program: Command): void {
  async function report(work: Promise<string>): Promise<void> {
    console.log(await work.catch((error: unknown) => program.error(errorMessage(error))));
  }

  program
    .command("backup")
    .description("copy the school to a new file; reads DATA_DIR and DATABASE_URL, as start does")
    .argument("<file>", "a name that is not in use")
    .action((file: string) => report(runBackup(file)));

  program
    .command("restore")
    .description("put a backup into a new DATA_DIR, or an empty database at DATABASE_URL")
    .argument("<file>", "a file that `fourteen backup` made")
    .option("--new-secret", "go on without the school's sign-in secret", false)
    .action((file: string, { newSecret }: { newSecret: boolean }) =>
      report(runRestore(file, newSecret)),
    );
}

// These load late so that the engine's commands don't wait for the server's packages.

async function runBackup(file: string): Promise<string> {
  const { backup } = await import("./backup");
  const { readLaunchSettings } = await import("@/cli/server/launch-settings");
  const stopping = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => stopping.abort());
  }
  return backup(file, readLaunchSettings(process.env), stopping.signal);
}

async function runRestore(file: string, newSecret: boolean): Promise<string> {
  const { restore } = await import("./restore");
  const { readLaunchSettings } = await import("@/cli/server/launch-settings");
  const { readMigrations } = await import("@/cli/migrations/migrate");
  const migrations = readMigrations(MIGRATIONS);
  return restore(file, readLaunchSettings(process.env), { migrations, newSecret });
}
