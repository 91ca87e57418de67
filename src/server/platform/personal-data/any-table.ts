import type { Prisma } from "@/generated/prisma/client";
import type { Transaction } from "../database";
import type { Row } from "./types";

type AnyTable = {
  findFirst(query: object): Promise<Row | null>;
  findMany(query: object): Promise<Row[]>;
  updateMany(query: object): Promise<unknown>;
  deleteMany(query: object): Promise<unknown>;
};

/** Prisma has no type for a model chosen at run time. `many` and `one` have checked the columns. */
export function tableOf(tx: Transaction, model: Prisma.ModelName): AnyTable {
  const name = model.charAt(0).toLowerCase() + model.slice(1);
  return tx[name as Uncapitalize<Prisma.ModelName>] as unknown as AnyTable;
}
