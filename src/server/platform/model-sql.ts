// For SQL that is written by hand. Its columns come from the generated models, so that a change to
// the schema either carries over or fails to compile.
import { Prisma } from "@/generated/prisma/client";

type Model = Prisma.ModelName;
type Row<Name extends Model> = Prisma.TypeMap["model"][Name]["payload"]["scalars"];
type Column<Name extends Model> = keyof Row<Name> & string;

/** A JSON column takes any object, since Prisma's own type for it refuses interfaces. */
type Values<Name extends Model> = {
  [Key in Column<Name>]?: Prisma.JsonObject extends Row<Name>[Key]
    ? Row<Name>[Key] | object
    : Row<Name>[Key];
};

/** Prisma fills in some defaults itself, such as ids. Here only the database's apply. */
type NewRow<Name extends Model> = Extract<
  Prisma.TypeMap["model"][Name]["operations"]["createMany"]["args"]["data"],
  unknown[]
>[number];

export function columnNames<Name extends Model>(model: Name): Column<Name>[] {
  return Object.keys(Prisma[`${model}ScalarFieldEnum`]) as Column<Name>[];
}

/** `columnsOf("Chair").seenAt` is `"Chair"."seenAt"`. */
export function columnsOf<Name extends Model>(model: Name): Record<Column<Name>, Prisma.Sql> {
  const columns = columnNames(model).map((name) => [name, Prisma.raw(`"${model}"."${name}"`)]);
  return Object.fromEntries(columns) as Record<Column<Name>, Prisma.Sql>;
}

/** Sets these columns and no others. A `WHERE` follows it. */
export function updateSql<Name extends Model>(model: Name, values: Values<Name>): Prisma.Sql {
  const table = quoted([model]);
  const columns = quoted(Object.keys(values));
  return Prisma.sql`
    UPDATE ${table} SET (${columns}) = (
      SELECT ${columns} FROM json_populate_record(NULL::${table}, ${JSON.stringify(values)}::json))`;
}

/** Names the columns that the rows have, so that the rest get their defaults. A `WHERE` may follow. */
export function insertSql<Name extends Model>(model: Name, rows: NewRow<Name>[]): Prisma.Sql {
  const table = quoted([model]);
  const columns = quoted([...new Set(rows.flatMap((row) => Object.keys(row as object)))]);
  return Prisma.sql`
    INSERT INTO ${table} (${columns})
    SELECT ${columns} FROM json_populate_recordset(NULL::${table}, ${JSON.stringify(rows)}::json)`;
}

function quoted(names: string[]): Prisma.Sql {
  return Prisma.raw(names.map((name) => `"${name}"`).join(", "));
}
