import type { BotView, SeenDiscard } from "@/engine/bots/bot-view";
import { cardFrom } from "@/engine/testing/cards";
import { tiles } from "@/engine/tiles/notation";

export const smallCard = cardFrom(`[Test]
FF 1111a 2222a 3333a | X 25
NN 1111a 2222a 3333a | X 25
FFF 777a 8888a 9999a | X 25
NEWS 2027a 2027b FF | C 75`);

export const TURN = { ask: "turn", justCalled: false };
export const PASS = { ask: "pass", pass: 2, direction: "across", blind: false, wall: 99 };

/** East's view in the middle of a game, on East's turn unless `rest` says otherwise. */
export function viewOf(rack: string, rest: object = {}): BotView {
  const table = { seat: 0, exposures: [[], [], [], []], discards: [], wall: 60 };
  return { ...table, ...TURN, rack: tiles(rack), ...rest } as BotView;
}

export function thrown(notation: string, seat = 2): SeenDiscard[] {
  return tiles(notation).map((tile) => ({ seat, tile }));
}

export function offer(tile: string): object {
  return { ask: "claim", discards: thrown(tile) };
}
