import type { Transaction } from "./database";
import { readPage, type Paging } from "./lists/paging";
import type { Platform } from "./platform";

/** The id is null for the command line. */
type AuditActor = { id: string | null; name: string };

export type AuditPage = {
  entries: { id: number; at: string; who: string; organization: string | null; summary: string }[];
  paging: Paging;
};

/**
 * Records what an operator or an administrator did, as in "Approved order 12", and each download of
 * other people's details. It shares the action's transaction, so that there is never one without
 * the other.
 */
export async function audit(
  { clock }: Pick<Platform, "clock">,
  tx: Transaction,
  actor: AuditActor,
  summary: string,
  organizationId?: string,
): Promise<void> {
  await tx.auditEntry.create({
    data: {
      actorId: actor.id,
      actorName: actor.name,
      organizationId,
      summary,
      createdAt: clock.now(),
    },
  });
}

/** Newest first. */
export async function auditLog({ db }: Platform, page: number): Promise<AuditPage> {
  const { rows, paging } = await readPage(page, (range) =>
    db.auditEntry.findMany({
      include: { organization: { select: { name: true } } },
      orderBy: { id: "desc" },
      ...range,
    }),
  );
  return {
    entries: rows.map(({ id, createdAt, actorName, organization, summary }) => ({
      id,
      at: createdAt.toISOString(),
      who: actorName,
      organization: organization?.name ?? null,
      summary,
    })),
    paging,
  };
}
