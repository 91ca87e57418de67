import type { Person } from "@/generated/prisma/client";
import type { Transaction } from "@/server/platform/database";

export function createOperator(tx: Transaction, address: string): Promise<Person> {
  return tx.person.create({
    data: { name: "Operator", isOperator: true, email: { create: { address } } },
  });
}

export function setOperator(tx: Transaction, id: string, isOperator: boolean): Promise<Person> {
  return tx.person.update({ where: { id }, data: { isOperator } });
}
