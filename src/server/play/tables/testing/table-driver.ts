import { nanoid } from "nanoid";
import { botMove } from "@/engine/simulation/bot-move";
import { cardOfVersion } from "@/server/cards/library/card-versions";
import { SECOND } from "@/server/platform/clock";
import { advanceDueTables } from "../moves/scheduler";

/** Plays at one table through the API, with the clock and the scheduler moved by hand. */
export function tableDriver(school, tableId, players) {
  const tableFor = (viewer) => viewer.api.tables.get({ tableId });
  const gameFor = async (viewer) => (await tableFor(viewer)).game;

  async function send(player, move, request = {}) {
    const { promptId } = await gameFor(player);
    return player.api.tables.move({ tableId, promptId, actionId: nanoid(), move, ...request });
  }

  async function wait(milliseconds) {
    school.clock.advance(milliseconds);
    await advanceDueTables(school.platform);
  }

  async function sendAsBotWould(player, { view, cardVersionId }) {
    const card = await cardOfVersion(school.platform.db, cardVersionId);
    const { refusal } = await send(player, botMove(card, view, "club"));
    if (refusal) throw new Error(refusal.reason);
  }

  /** The people play as a bot would, until the first one's game satisfies `isThere`. */
  async function playUntil(isThere) {
    for (let step = 0; step < 3000; step++) {
      const games = await Promise.all(players.map(gameFor));
      if (isThere(games[0], games)) return games[0];
      const asked = games.findIndex(
        ({ view, players: seats }) => view.ask && !seats[view.seat].isBot,
      );
      if (asked < 0) await wait(2 * SECOND);
      else await sendAsBotWould(players[asked], games[asked]);
    }
    throw new Error("The game never got there.");
  }

  /** Skips to a position, under the rules that the game was dealt with. */
  async function jumpTo(state) {
    const { id, view } = await gameFor(players[0]);
    await school.platform.db.game.update({
      where: { id },
      data: { state: { ...state, rules: view.rules } },
    });
  }

  /** Everything that the game's row and its log hold, to show that nothing changed. */
  async function stored() {
    return school.platform.db.game.findFirst({
      where: { currentAt: { id: tableId } },
      include: { seats: true, actions: { where: { sequence: { not: null } } } },
    });
  }

  return { tableId, tableFor, gameFor, send, wait, playUntil, jumpTo, stored };
}
