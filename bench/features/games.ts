import { setTimeout as delay } from "node:timers/promises";
import { nanoid } from "nanoid";
import { BOT_LEVELS } from "@/engine/bots/choose-move";
import { botMove } from "@/engine/simulation/bot-move";
import { cardOfVersion } from "@/server/cards/library/card-versions";
import { NEW_GAME } from "@/server/play/tables/testing/own-tables";

const MOST_STEPS = 5000;

/** The bots' moves and the automatic ones answer no request, so only a whole game shows them. */
async function playGame({ school, sized }, server, as, botLevel) {
  let bytes = 0;
  async function call(path, input) {
    const answer = await server.call(path, { as, input: await sized(path, input) });
    bytes = Math.max(bytes, answer.bytes);
    return JSON.parse(answer.text).result.data;
  }

  const { tableId } = await call("practice.start", { ...NEW_GAME, botLevel, mode: "coached" });
  for (let step = 0; step < MOST_STEPS; step++) {
    const { view, promptId, cardVersionId } = (await call("tables.get", { tableId })).game;
    if (view.result) return { bytes, text: "" };
    if (view.ask) {
      const move = botMove(await cardOfVersion(school.platform.db, cardVersionId), view, "club");
      await call("tables.move", { tableId, promptId, actionId: nanoid(), move });
    } else {
      await delay(20);
    }
  }
  throw new Error("The game never ended.");
}

export const GAME_CASES = BOT_LEVELS.map((level) => ({
  name: `a whole game against ${level} bots`,
  async prepare(room) {
    const as = await room.school.guest();
    return { send: (server) => playGame(room, server, as, level) };
  },
}));
