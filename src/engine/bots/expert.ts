import { possibleCalls } from "@/engine/analysis/options";
import { isWinning } from "@/engine/analysis/winning";
import type { Card } from "@/engine/card/card";
import type { Move } from "@/engine/game/move";
import { tileOnOffer } from "@/engine/judgment/playing";
import { rankChoices } from "@/engine/judgment/rank-choices";
import type { BotView } from "./bot-view";

/** The expert plays what the coach would advise. */
export function chooseExpertMove(card: Card, view: BotView): Move {
  if (view.ask === "claim" && !canTakeDiscard(card, view)) return { do: "skip" };
  return rankChoices(card, view)[0]!.move;
}

/** Most discards leave no choice, and need no evaluation. */
function canTakeDiscard(card: Card, view: BotView): boolean {
  const tile = tileOnOffer(view);
  if (!tile) return false;
  const exposures = view.exposures[view.seat] ?? [];
  return (
    possibleCalls(card, { rack: view.rack, exposures }, tile).length > 0 ||
    isWinning(card, { rack: [...view.rack, tile], exposures })
  );
}
