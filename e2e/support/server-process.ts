import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export interface ServerProcess {
  pid: number;
  /** Sends the signal, and gives the exit code once the process has ended. */
  end(signal: NodeJS.Signals): Promise<number | null>;
}

const FOURTEEN = fileURLToPath(new URL("../../bin/fourteen.mjs", import.meta.url));

// Only these are inherited, so that a developer's own settings never reach a test's server.
const INHERITED = ["PATH", "HOME", "TMPDIR", "TEMP", "SystemRoot", "NEXT_DIST_DIR"];

type Settings = Record<string, string | undefined>;

function environmentWith(settings: Settings): NodeJS.ProcessEnv {
  const inherited = Object.fromEntries(INHERITED.map((name) => [name, process.env[name]]));
  return { NODE_ENV: "production", ...inherited, ...settings };
}

/** Runs a `fourteen` command beside the server that has these settings, and gives what it prints. */
export async function runCommand(settings: Settings, command: string[]): Promise<string> {
  const env = environmentWith(settings);
  return (await promisify(execFile)(process.execPath, [FOURTEEN, ...command], { env })).stdout;
}

/** Runs `fourteen admin` beside the server that has these settings. */
export async function makeOperator(settings: Settings, email: string): Promise<void> {
  await runCommand(settings, ["admin", email, "--unconfirmed"]);
}

/** Runs `fourteen start` until it is ready. If it ends first, rejects with what it printed. */
export function startServer(
  settings: Settings,
  onOutput: (text: string) => void = () => undefined,
  flags: string[] = [],
  command: string = FOURTEEN,
): Promise<ServerProcess> {
  const child = spawn(process.execPath, [command, "start", ...flags], {
    env: environmentWith(settings),
  });
  const closed = once(child, "close");

  async function end(signal: NodeJS.Signals): Promise<number | null> {
    child.kill(signal);
    await closed;
    return child.exitCode;
  }

  return new Promise((resolve, reject) => {
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        onOutput(text);
        output += text;
        if (output.includes("Fourteen is ready")) resolve({ pid: child.pid!, end });
      });
    }
    closed.then(() => reject(new Error(`The server didn't start:\n${output}`)), reject);
  });
}
