// With these a feature says, in its personal-data.ts, what becomes of a person's rows. Unless it
// says otherwise, they move in a merge and are deleted with the account.
import type { Prisma } from "@/generated/prisma/client";
import type { Platform } from "../platform";
import { tableOf } from "./any-table";
import type { ErasingIn, MergingIn, PersonalDataIn, RelationIn, Row } from "./types";

export type PersonalData = PersonalDataIn<Platform>;
export type Merging = MergingIn<Platform>;
export type Erasing = ErasingIn<Platform>;
type Relation = RelationIn<Platform>;

type Model = Prisma.ModelName;
type Queries<M extends Model> = Prisma.TypeMap["model"][M]["operations"];
type RowOf<M extends Model> = Prisma.TypeMap["model"][M]["payload"]["scalars"];
type Column<M extends Model> = keyof RowOf<M> & string;
type Changes<M extends Model> = Queries<M>["updateMany"]["args"]["data"];

/** Each field is named, so that a new column is in nobody's download until it is chosen. */
type Download<M extends Model> = (
  Column<M> | NonNullable<Queries<M>["findMany"]["args"]["select"]>
)[];

type Options<M extends Model> = {
  /** The column that holds the person's id, if it isn't `personId`. */
  column?: Column<M>;
  /** A person has one row for each value of this. Where both have one, the kept account's stays. */
  onePer?: Column<M>;
  /** What the row that stays takes from the one that goes. */
  combine?(kept: RowOf<M>, other: RowOf<M>): Changes<M>;
  /** For what `onePer` and `combine` can't settle. An `AppError` refuses the whole merge. */
  beforeMerge?(merging: Merging): Promise<unknown>;
  /** The merged account's rows are deleted, not moved. */
  merge?: "drop";
  /** "keep" leaves the rows pointing at an account that no longer says whose it was. */
  erase?: "keep" | { set: Changes<M> } | ((erasing: Erasing) => Promise<unknown>);
  /** Sorts the download, with no ties. By default `onePer`, or else `createdAt` and `id`. */
  order?: Column<M>[];
  rowsAtATime?: number;
};

/** For `rowsAtATime`, where each row holds a game, a plan or a card. */
export const FEW = 3;

/** For a download, to give a related row by its name alone. */
export const NAME = { select: { name: true } } as const;

/** A person has any number of these. A null `download` keeps them out of it. */
export function many<M extends Model>(
  model: M,
  download: Download<M> | null,
  options: Options<M> = {},
): Relation {
  return relation(model, download, options, true);
}

/** A person has at most one. Where both have one, the kept account's stays. */
export function one<M extends Model>(
  model: M,
  download: Download<M>,
  options: Omit<Options<M>, "onePer" | "order" | "rowsAtATime"> = {},
): Relation {
  return relation(model, download, options, false);
}

function relation<M extends Model>(
  model: M,
  download: Download<M> | null,
  options: Options<M>,
  isList: boolean,
): Relation {
  const { column = "personId", onePer, beforeMerge, merge, erase, rowsAtATime = 200 } = options;
  const order = options.order ?? (onePer ? [onePer] : ["createdAt", "id"]);
  const canCollide = !isList || onePer !== undefined;
  return {
    model,
    column,
    isList,
    settlesCollisions: canCollide || beforeMerge !== undefined || merge === "drop",
    download: download && { select: selectOf(download), order, rowsAtATime },

    async merge(merging) {
      const table = tableOf(merging.tx, model);
      const where = { [column]: merging.from.id };
      await beforeMerge?.(merging);
      if (merge === "drop") await table.deleteMany({ where });
      else {
        if (canCollide) await settleCollisions(merging, model, column, options);
        await table.updateMany({ where, data: { [column]: merging.into.id } });
      }
    },

    async erase(erasing) {
      const table = tableOf(erasing.tx, model);
      const where = { [column]: erasing.ids };
      if (erase === undefined) await table.deleteMany({ where });
      else if (typeof erase === "function") await erase(erasing);
      else if (erase !== "keep") await table.updateMany({ where, data: erase.set });
    },
  };
}

function selectOf(fields: (string | object)[]): Row {
  const entries = fields.flatMap((field): [string, unknown][] =>
    typeof field === "string" ? [[field, true]] : Object.entries(field),
  );
  return Object.fromEntries(entries);
}

async function settleCollisions<M extends Model>(
  { tx, from, into }: Merging,
  model: M,
  column: string,
  { onePer, combine }: Options<M>,
): Promise<void> {
  const table = tableOf(tx, model);
  const likeAnyOf = (rows: Row[], personId: string): Row => ({
    [column]: personId,
    ...(onePer && { [onePer]: { in: rows.map((row) => row[onePer]) } }),
  });

  const others = await table.findMany({ where: { [column]: from.id } });
  if (others.length === 0) return;
  const colliding = await table.findMany({ where: likeAnyOf(others, into.id) });
  if (colliding.length === 0) return;

  await table.deleteMany({ where: likeAnyOf(colliding, from.id) });
  if (!combine) return;
  for (const kept of colliding) {
    const other = others.find((row) => !onePer || row[onePer] === kept[onePer]);
    const data = combine(kept as RowOf<M>, other as RowOf<M>);
    await table.updateMany({ where: likeAnyOf([kept], into.id), data });
  }
}

/** For `combine`: whichever of two values comes first in `ranking`. */
export function firstIn<Value>(ranking: readonly Value[], a: Value, b: Value): Value {
  return ranking.indexOf(a) <= ranking.indexOf(b) ? a : b;
}
