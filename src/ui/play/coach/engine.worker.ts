import { expose } from "comlink";
import { LRUCache } from "lru-cache";
import type { Card } from "@/engine/card/card";
import { parseCardOrThrow } from "@/engine/card/parse-card";
import type { Advice, Explanation } from "@/engine/coach/advice";
import { advise, explainMove } from "@/engine/coach/advise";
import { reviewGame, type OnProgress, type Review } from "@/engine/coach/review";
import type { Move } from "@/engine/game/move";
import { EAST, type Seat } from "@/engine/game/rules";
import type { Position } from "@/engine/record/position";
import { decisionsOf } from "@/engine/record/replay/decisions";
import { playBotGame } from "@/engine/simulation/simulate";
import type { SeatView } from "@/engine/view/seat-view";

// Reading a card takes far longer than advising on it.
const cards = new LRUCache<string, Card>({ max: 4, memoMethod: parseCardOrThrow });

let warmedOn: string | undefined;

const engine = {
  /** Advises on a sample game, so that the card is parsed and the code compiled ahead of time. */
  async warmUp(cardText: string): Promise<void> {
    if (warmedOn === cardText) return;
    warmedOn = cardText;
    const card = cards.memo(cardText);
    const { position } = playBotGame(card, "warm-up", "club");
    for (const { view } of decisionsOf(card, position, EAST)) {
      // A real question goes first.
      await new Promise((resolve) => setTimeout(resolve));
      advise(card, view);
    }
  },
  advise(cardText: string, view: SeatView): Advice {
    return advise(cards.memo(cardText), view);
  },
  explainMove(cardText: string, view: SeatView, move: Move): Explanation | null {
    return explainMove(cards.memo(cardText), view, move);
  },
  reviewGame(position: Position, seat: Seat, onProgress: OnProgress): Review {
    return reviewGame(cards.memo(position.card), position, seat, onProgress);
  },
};

export type Engine = typeof engine;

expose(engine);
