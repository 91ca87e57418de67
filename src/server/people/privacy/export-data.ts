import type { Prisma } from "@/generated/prisma/client";
import type { Actor } from "@/server/platform/actor";
import type { Platform } from "@/server/platform/platform";
import { EXPORTED_FIELDS } from "./exported-fields";
import { inBatches, LONG_LISTS, type Row } from "./long-lists";

const SHORT_FIELDS: Prisma.PersonSelect = Object.fromEntries(
  Object.entries(EXPORTED_FIELDS).filter(([field]) => !(field in LONG_LISTS)),
);

/** A summary may name the person that it was done to. */
const AUDIT_FIELDS = { actorName: true, createdAt: true, organization: { select: { name: true } } };

/** One JSON file, in pieces that are read from the database only as they are asked for. */
export async function exportData(
  platform: Platform,
  actor: Actor,
): Promise<{ name: string; pieces: AsyncGenerator<string> }> {
  await platform.limits.spend("exportsFromPerson", actor.id);
  const exportedAt = platform.clock.now().toISOString();
  return {
    name: `fourteen-data-${exportedAt.slice(0, 10)}.json`,
    pieces: piecesOf(platform, actor.id, exportedAt),
  };
}

async function* piecesOf({ db }: Platform, id: string, exportedAt: string): AsyncGenerator<string> {
  const readPerson = (select: Prisma.PersonSelect): Promise<Row> =>
    db.person.findUniqueOrThrow({ where: { id }, select });
  yield `{\n${inside({ exportedAt, ...(await readPerson(SHORT_FIELDS)) })}`;

  for (const field of Object.keys(LONG_LISTS) as (keyof typeof LONG_LISTS)[]) {
    const read = async (query: Row): Promise<Row[]> =>
      (await readPerson({ [field]: query }))[field] as Row[];
    yield* list(field, inBatches(LONG_LISTS[field], EXPORTED_FIELDS[field].select, read));
  }

  const auditEntries = inBatches({ keys: ["id"], rowsAtATime: 500 }, AUDIT_FIELDS, (query) =>
    db.auditEntry.findMany({ ...query, where: { ...query.where, actorId: id } }),
  );
  yield* list("auditEntries", auditEntries);
  yield "\n}";
}

async function* list(name: string, batches: AsyncGenerator<Row[]>): AsyncGenerator<string> {
  yield `,\n  "${name}": [`;
  let isEmpty = true;
  for await (const rows of batches) {
    yield `${isEmpty ? "" : ","}\n  ${inside(rows).replaceAll("\n", "\n  ")}`;
    isEmpty = false;
  }
  yield isEmpty ? "]" : "\n  ]";
}

/** As JSON, without the lines that open and close it. */
function inside(value: object): string {
  return JSON.stringify(value, null, 2).slice("{\n".length, -"\n}".length);
}
