import { existsSync } from "node:fs";
import { open, readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { replaceFile } from "@/cli/data-folder/flush";

// Reads PostgreSQL's files without opening the database, which would write to them. The offsets are
// those of this major version, and data-folder-check.test.ts holds them to a real folder.

const POSTGRES_VERSION = "19";
const CONTROL = { file: "global/pg_control", bytes: 8192, checkpoint: 32, redo: 40, crc: 308 };
const WAL = { fileBytes: 16n * 1024n * 1024n, pageBytes: 8192n, pageAddress: 8 };

const ALWAYS_THERE = [
  "PG_VERSION",
  "postgresql.conf",
  CONTROL.file,
  "global/pg_filenode.map",
  "base/5/PG_VERSION",
  "base/5/pg_filenode.map",
  "pg_wal",
  "pg_xact",
  "pg_multixact/members",
  "pg_multixact/offsets",
  "pg_logical/mappings",
  "pg_logical/snapshots",
  "pg_commit_ts",
  "pg_notify",
  "pg_replslot",
  "pg_subtrans",
  "pg_snapshots",
  "pg_tblspc",
  "pg_twophase",
];
const NEVER_EMPTY = ["pg_xact", "pg_multixact/offsets"];
const LISTED_FOLDERS = ["base/5", "global", "pg_multixact/members", ...NEVER_EMPTY];

/** Beside the database, so that it also shows that there has been one. */
export const FILE_LIST = "database-files.json";

/** The files' sizes at a clean stop. It holds for as long as `pg_control` is still the same. */
type FileList = { control: string; sizes: Record<string, number> };

export function databaseFolderOf(dataDir: string): string {
  return join(dataDir, "database");
}

/** Call it once the database is closed. */
export async function listFiles(dataDir: string): Promise<void> {
  const folder = databaseFolderOf(dataDir);
  const control = await readFile(join(folder, CONTROL.file));
  const list: FileList = { control: fingerprintOf(control), sizes: {} };
  for (const part of LISTED_FOLDERS) {
    for (const name of (await readdir(join(folder, part))).filter(isDataFile)) {
      list.sizes[`${part}/${name}`] = (await stat(join(folder, part, name))).size;
    }
  }
  await replaceFile(join(dataDir, FILE_LIST), JSON.stringify(list));
}

/** The first thing that is wrong with the database's files, if any is. */
export async function findDamage(dataDir: string): Promise<string | undefined> {
  const folder = databaseFolderOf(dataDir);
  const missing = ALWAYS_THERE.find((name) => !existsSync(join(folder, name)));
  if (missing) return `database/${missing} is missing`;
  for (const name of NEVER_EMPTY) {
    if ((await readdir(join(folder, name))).length === 0) return `database/${name} is empty`;
  }
  if ((await readFile(join(folder, "PG_VERSION"), "utf8")).trim() !== POSTGRES_VERSION) {
    return `database/PG_VERSION is damaged, or not from PostgreSQL ${POSTGRES_VERSION}`;
  }
  const control = await readFile(join(folder, CONTROL.file));
  const isSound =
    control.length === CONTROL.bytes &&
    control.readUInt32LE(CONTROL.crc) === crc32c(control.subarray(0, CONTROL.crc));
  if (!isSound) return `database/${CONTROL.file} is damaged`;
  // It says which transactions committed. Blank, it would make every row look as if never written.
  const [oldestCommits] = (await readdir(join(folder, "pg_xact"))).filter(isDataFile).sort();
  const commits = oldestCommits && (await readFile(join(folder, "pg_xact", oldestCommits)));
  if (!commits || !commits.some(Boolean)) return "database/pg_xact is damaged";
  return (await findWalDamage(folder, control)) ?? findChangeSinceStop(dataDir, control);
}

/** PostgreSQL takes a missing file for the end of the log, and would drop the commits after it. */
async function findWalDamage(folder: string, control: Buffer): Promise<string | undefined> {
  const redo = control.readBigUInt64LE(CONTROL.redo);
  const checkpoint = control.readBigUInt64LE(CONTROL.checkpoint);
  const needed = [redo, checkpoint];

  let end = checkpoint;
  for (const name of await readdir(join(folder, "pg_wal"))) {
    if (!/^[\dA-F]{24}$/.test(name)) continue;
    const start = (BigInt(`0x${name.slice(8, 16)}`) << 32n) + BigInt(`0x${name.slice(16)}000000`);
    if (start > end && (await holdsWalPage(folder, start))) end = start;
  }
  for (let at = redo - (redo % WAL.fileBytes); at <= end; at += WAL.fileBytes) needed.push(at);

  for (const position of needed) {
    const file = walFileAt(position);
    if (!existsSync(join(folder, file))) return `database/${file} is missing`;
    if (!(await holdsWalPage(folder, position))) return `database/${file} is damaged`;
  }
}

/** Each page names its own position. A file that is kept for reuse still names its old one. */
async function holdsWalPage(folder: string, position: bigint): Promise<boolean> {
  const page = position - (position % WAL.pageBytes);
  const file = await open(join(folder, walFileAt(position)));
  try {
    const offset = Number(page % WAL.fileBytes) + WAL.pageAddress;
    const { buffer } = await file.read(Buffer.alloc(8), 0, 8, offset);
    return buffer.readBigUInt64LE() === page && BigInt((await file.stat()).size) === WAL.fileBytes;
  } finally {
    await file.close();
  }
}

function walFileAt(position: bigint): string {
  const parts = [1n, position >> 32n, (position & 0xffffffffn) / WAL.fileBytes];
  return `pg_wal/${parts.map((part) => part.toString(16).toUpperCase().padStart(8, "0")).join("")}`;
}

async function findChangeSinceStop(dataDir: string, control: Buffer): Promise<string | undefined> {
  // The school doesn't depend on the list, so one that can't be read is passed over.
  const list = await readFile(join(dataDir, FILE_LIST), "utf8")
    .then((text) => JSON.parse(text) as FileList)
    .catch(() => undefined);
  if (list?.control !== fingerprintOf(control)) return;
  for (const [name, size] of Object.entries(list.sizes)) {
    const file = join(databaseFolderOf(dataDir), name);
    if (!existsSync(file)) return `database/${name} is missing`;
    if ((await stat(file)).size < size) return `database/${name} is cut short`;
  }
}

/** The rest are caches, or not PostgreSQL's. */
function isDataFile(name: string): boolean {
  return /^[\dA-F]+\b/.test(name);
}

function fingerprintOf(control: Buffer): string {
  return control.toString("base64", 0, CONTROL.crc);
}

function crc32c(bytes: Buffer): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0x82f63b78 : 0);
  }
  return ~crc >>> 0;
}
