import { loadingTable } from "@/engine/analysis/ranking";
import { buildingWholeCard } from "@/engine/analysis/target-subset";
import { familiarParts } from "@/engine/bots/beginner";
import type { Card } from "@/engine/card/card";
import type { Steps } from "@/engine/steps";
import { measuringTraits } from "./card-traits";

/** Works out ahead all that the first move on this card would otherwise work out at one go. */
export function* preparingCard(card: Card): Steps<void> {
  yield* loadingTable(yield* buildingWholeCard(card));
  yield* measuringTraits(card);
  for (const part of familiarParts(card)) yield* buildingWholeCard(part);
}
