import type { Rules } from "@/engine/game/rules";
import { entitlementsOf } from "@/server/people/entitlements/entitlements";
import { upgradeRefusal } from "@/server/people/entitlements/limits";
import type { Actor } from "@/server/platform/actor";
import { asJson, lockRow, type Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import type { TableSettings } from "../settings";
import { commit } from "../storage/change-table";
import type { TableChange } from "../storage/stored-table";

type NewTable = Partial<TableSettings> & {
  kind: "hosted" | "solo";
  name: string;
  cardVersionId: string;
  rules: Rules;
  inviteCode?: string;
  /** The chair that the caller takes. */
  position: number;
};

/** Opens a table, seats the caller as its host, and makes its first change, all or nothing. */
export function openTable<Outcome>(
  platform: Platform,
  actor: Actor,
  { rules, position, ...table }: NewTable,
  firstChange: (change: TableChange) => Promise<Outcome>,
): Promise<Outcome> {
  async function create(tx: Transaction): Promise<string> {
    await lockRow(tx, "Person", actor.id);
    await requireRoomFor(platform, tx, actor, table.kind);
    const now = platform.clock.now();
    const { id } = await tx.table.create({
      data: {
        ...table,
        hostId: actor.id,
        rules: asJson(rules),
        createdAt: now,
        activeAt: now,
        chairs: { create: { position, personId: actor.id, seenAt: now } },
      },
      select: { id: true },
    });
    return id;
  }
  return commit(platform, create, firstChange);
}

export async function requireRoomFor(
  platform: Platform,
  tx: Transaction,
  actor: Actor,
  kind: NewTable["kind"],
): Promise<void> {
  const { hostedTables, unfinishedGames } = await entitlementsOf(platform, actor, tx);
  const open = { hostId: actor.id, kind, closedAt: null };

  if (kind === "hosted" && hostedTables === 0) {
    throw upgradeRefusal(
      "Hosting a table comes with the Player plan. Joining one is always free, so a friend who has the plan can invite you.",
    );
  }
  if (kind === "hosted" && (await tx.table.count({ where: open })) >= hostedTables) {
    throw new AppError(
      "conflict",
      `You are hosting ${hostedTables} tables, which is the most at one time. Close one first.`,
    );
  }
  const unfinished = { ...open, currentGame: { finishedAt: null } };
  if (kind === "solo" && (await tx.table.count({ where: unfinished })) >= unfinishedGames) {
    throw new AppError(
      "conflict",
      `You have ${unfinishedGames} unfinished games, which is the most we keep. Finish one or put one away first.`,
    );
  }
}
