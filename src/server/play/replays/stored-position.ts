import type { Card } from "@/engine/card/card";
import type { GameState } from "@/engine/game/state";
import { seedHash } from "@/engine/random/random";
import { stateAt, type Position } from "@/engine/record/position";
import type { Prisma } from "@/generated/prisma/client";
import { cardOfVersion } from "@/server/cards/library/card-versions";
import { asJson, type Transaction } from "@/server/platform/database";

type Row = { cardVersionId: string; position: Prisma.JsonValue };

/** A position's columns. Its card is kept once, as the row's version. */
export function positionColumns(
  cardVersionId: string,
  { rules, deal, moves }: Position,
): { cardVersionId: string; position: Prisma.InputJsonValue; digest: string } {
  const position = { rules, deal, moves };
  const digest = seedHash(JSON.stringify([cardVersionId, position]));
  return { cardVersionId, position: asJson(position), digest };
}

export async function withCard(
  tx: Transaction,
  row: Row,
): Promise<{ card: Card; position: Position }> {
  const card = await cardOfVersion(tx, row.cardVersionId);
  const stored = row.position as unknown as Omit<Position, "card">;
  return { card, position: { ...stored, card: card.text } };
}

/** For a position that was legal when it was saved. */
export function savedState(card: Card, position: Position): GameState {
  const state = stateAt(card, position);
  if (!state.ok) throw new Error(`A saved move was refused: ${state.error.reason}`);
  return state.value;
}
