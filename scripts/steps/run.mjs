import { spawnSync } from "node:child_process";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Runs a program in the project's folder, showing its output, and says whether it succeeded. */
export function succeeds(program, args, env = {}) {
  const { status, signal } = spawnSync(program, args, {
    cwd: root,
    stdio: "inherit",
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", ...env },
  });
  if (signal === "SIGINT") process.exit(130);
  return status === 0;
}

/** The same for a script of an installed package, named by its path in node_modules. */
export function toolSucceeds(script, args, env) {
  return succeeds(process.execPath, [join(root, "node_modules", script), ...args], env);
}

/** Writes a file all at once, since another process may be loading it at this moment. */
export async function replaceFile(path, contents) {
  const draft = `${path}.${process.pid}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, contents);
  await rename(draft, path);
}

/** @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
