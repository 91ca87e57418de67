import fs from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { CAN_FLUSH_FOLDERS } from "@/cli/data-folder/flush";

/** What we use of Emscripten's internals. The tests fail if an upgrade moves them. */
interface Internals {
  FS: { isDir(mode: number): boolean };
  NODEFS: {
    stream_ops: { fsync?(stream: { nfd: number; node: { mode: number } }): number };
    tryFSOperation(operation: () => void): void;
  };
  _PostgresMainLoopOnce(): void;
  _PostgresMainLongJmp(): void;
}

/** It must end the thread: PGlite swallows whatever is thrown, and then loops for ever. */
type OnCrash = (cause: string) => void;

const SETTINGS = [
  "fsync=on",
  // The default, fdatasync, does nothing in this build.
  "wal_sync_method=fsync",
  // The default leaves holes, so a full disk would show only after the commit.
  "file_extend_method=write_zeros",
  "min_wal_size=32MB",
  "max_wal_size=64MB",
  // A tenth of the usual sample, because everyone waits for ANALYZE.
  "default_statistics_target=10",
  // An ordinary error is its caller's to report, and may quote what someone typed.
  "log_min_messages=fatal",
];

const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...SETTINGS.flatMap((setting) => ["-c", setting]),
];

/** PGlite leaves PostgreSQL's loop with this status after an ordinary error. */
const ORDINARY_ERROR = 100;

class FlushingFS extends NodeFS {
  constructor(
    folder: string,
    private readonly onAbort: () => void,
  ) {
    super(folder);
  }

  override async init(...args: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => addFsync(module as unknown as Internals));
    return { emscriptenOpts: { ...emscriptenOpts, onAbort: this.onAbort } };
  }
}

function addFsync({ FS, NODEFS }: Internals): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }): number => {
    if (CAN_FLUSH_FOLDERS || !FS.isDir(node.mode)) NODEFS.tryFSOperation(() => fs.fsyncSync(nfd));
    return 0;
  };
}

/** Opens a database whose commits reach the disk before they are answered. */
export async function openOnDisk(folder: string, onCrash: OnCrash): Promise<PGlite> {
  let complaint: string | undefined;
  const db = await PGlite.create({
    fs: new FlushingFS(folder, () => onCrash(complaint ?? "PostgreSQL aborted")),
    startParams: START_PARAMS,
    onStderr(line) {
      complaint = /(?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? complaint;
      return false;
    },
  }).catch((error: unknown) => {
    throw complaint ? new Error(complaint) : error;
  });

  const internals = db.Module as unknown as Internals;
  for (const name of ["_PostgresMainLoopOnce", "_PostgresMainLongJmp"] as const) {
    const step = internals[name];
    internals[name] = (): void => {
      try {
        step();
      } catch (error) {
        if (db.ready && isDeadly(error)) onCrash(complaint ?? String(error));
        throw error;
      }
    };
  }
  return db;
}

function isDeadly(error: unknown): boolean {
  const { status } = Object(error) as { status?: number };
  return error instanceof WebAssembly.RuntimeError || (status ?? ORDINARY_ERROR) !== ORDINARY_ERROR;
}
