import type { Rules } from "@/engine/game/rules";
import { cardVersionFor } from "@/server/cards/library/access";
import { nameGuest } from "@/server/people/accounts/newcomers";
import { newTableCode, parseCode } from "@/server/people/accounts/typed-codes";
import type { Actor, Visitor } from "@/server/platform/actor";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { requireHost } from "../access";
import { openTable } from "../lifecycle/new-table";
import type { TableSettings } from "../settings";
import { changeTable, changeTableAs } from "../storage/change-table";

export const MOST_INVITEES = 40;

type HostedTable = Partial<TableSettings> & {
  cardSlug: string;
  rules: Rules;
  /** A guest's name. Someone with an account goes by its name. */
  yourName?: string;
};

export type TableInvitation = {
  code: string;
  tableId: string;
  tableName: string;
  isMember: boolean;
};

export async function hostTable(
  platform: Platform,
  actor: Actor,
  { cardSlug, yourName, ...settings }: HostedTable,
): Promise<{ tableId: string }> {
  const name = nameAtTable(actor, yourName);
  const table = {
    ...settings,
    kind: "hosted" as const,
    name: `${name}’s table`,
    cardVersionId: (await cardVersionFor(platform.db, actor, cardSlug)).id,
    inviteCode: newTableCode(),
    position: 0,
  };
  return openTable(platform, actor, table, async ({ tx, table: { id } }) => {
    await nameGuest(tx, actor, name);
    return { tableId: id };
  });
}

export async function readInvitation(
  { db, limits }: Platform,
  { actor, networkAddress }: Visitor,
  typed: string,
): Promise<TableInvitation> {
  const code = parseCode(typed);
  const table = await limits.spendOnFailure("guessesFromNetwork", networkAddress, async () => {
    const row = await db.table.findUnique({
      where: { inviteCode: code },
      select: { id: true, name: true, hostId: true, closedAt: true, invitees: true },
    });
    if (row) return row;
    throw new AppError(
      "invalid",
      "We don't know that table code. Please check it with your host.",
      { field: "code" },
    );
  });
  if (table.closedAt) {
    throw new AppError("conflict", "That table has closed. Ask your host to open a new one.");
  }
  const members = [table.hostId, ...table.invitees.map(({ personId }) => personId)];
  return {
    code,
    tableId: table.id,
    tableName: table.name,
    isMember: actor !== null && members.includes(actor.id),
  };
}

/** Lets the caller in to watch. Taking a seat is a separate step. */
export async function joinTable(
  platform: Platform,
  visitor: Visitor & { actor: Actor },
  { code, yourName }: { code: string; yourName?: string },
): Promise<{ tableId: string }> {
  const { actor } = visitor;
  const { tableId, isMember } = await readInvitation(platform, visitor, code);
  if (isMember) return { tableId };

  const name = nameAtTable(actor, yourName);
  await changeTable(platform, tableId, async ({ tx, table, now }) => {
    if ((await tx.invitee.count({ where: { tableId } })) >= MOST_INVITEES) {
      throw new AppError(
        "conflict",
        `That table has ${MOST_INVITEES} guests, and room for no more.`,
      );
    }
    await tx.invitee.createMany({ data: { tableId, personId: actor.id }, skipDuplicates: true });
    await nameGuest(tx, actor, name);
    table.activeAt = now;
  });
  return { tableId };
}

/** Closes a hosted table, or puts a game against bots away. Its finished games are kept. */
export async function closeTable(platform: Platform, actor: Actor, tableId: string): Promise<void> {
  await changeTableAs(platform, actor, tableId, async ({ table, now }, member) => {
    requireHost(member);
    if (table.kind === "class") {
      throw new AppError("conflict", "A class's table stays open for as long as its class runs.");
    }
    table.closedAt = now;
  });
}

function nameAtTable(actor: Actor, typed: string | undefined): string {
  if (!actor.isGuest) return actor.name;
  if (!typed)
    throw new AppError("invalid", "Please type your name, so the others know who you are.", {
      field: "yourName",
    });
  return typed;
}
