import { z } from "zod";

export const FORMAT = "fourteen-backup/1";

/** The first line of every backup. docs/formats.md describes the file. */
export const headerSchema = z.object({
  format: z.literal(FORMAT),
  madeAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
  secretHash: z.string().nullable(),
  files: z.partialRecord(z.enum(["auth-secret", "demo-billing.json"]), z.string()),
});

export const entrySchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("table"), name: z.string(), columns: z.array(z.string()) }),
  z.object({
    kind: z.literal("sequence"),
    name: z.string(),
    value: z.string(),
    isCalled: z.boolean(),
  }),
  z.object({
    kind: z.literal("queue"),
    name: z.string(),
    options: z.record(z.string(), z.unknown()),
  }),
  z.object({ kind: z.literal("job"), job: z.record(z.string(), z.unknown()) }),
  z.object({ kind: z.literal("end"), rows: z.int(), jobs: z.int() }),
]);

export type Header = z.infer<typeof headerSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type EntryOf<Kind extends Entry["kind"]> = Extract<Entry, { kind: Kind }>;

export type BackupTotals = { rows: number; jobs: number };

export function toLine(value: Header | Entry): string {
  return `${JSON.stringify(value)}\n`;
}

export function describeTotals({ rows, jobs }: BackupTotals): string {
  return `${counted(rows, "row")} and ${counted(jobs, "unfinished job")}`;
}

function counted(count: number, thing: string): string {
  return `${count.toLocaleString("en-US")} ${thing}${count === 1 ? "" : "s"}`;
}
