import { STANDARD_RULES } from "@/engine/game/rules";
import { playBotGame } from "@/engine/simulation/simulate";
import { starterCard } from "@/engine/testing/cards";
import { beginGame } from "../games/new-game";
import { changeTable } from "../storage/change-table";
import { tableDriver } from "./table-driver";

function selfDrawnWin(tries = 0) {
  const game = playBotGame(starterCard, `nearly won ${tries}`, "club");
  const { winner, from } = game.result;
  return winner !== null && from === null ? game : selfDrawnWin(tries + 1);
}

const { position, result } = selfDrawnWin();

/** A class's table, where one student has played a whole game but for declaring the win. */
export async function nearlyWonTable(school) {
  const room = await school.classroom(["Sample Winner", "Sample Newcomer"]);
  const { tableId, students } = room;
  const [winner, newcomer] = students;
  const chair = result.winner;
  const personAt = (seat) => (seat === chair ? winner.id : null);
  const earlier = position.moves
    .slice(0, -1)
    .map((move) => ({ move, personId: personAt(move.seat) }));

  await winner.api.tables.sit({ tableId, position: chair });
  const gameId = await changeTable(school.platform, tableId, (change) =>
    beginGame(change, {
      number: 1,
      rules: STANDARD_RULES,
      seed: null,
      deal: position.deal,
      earlier,
      seats: [0, 1, 2, 3].map((seat) => ({
        seat,
        position: seat,
        personId: personAt(seat),
        botLevel: seat === chair ? null : "club",
      })),
    }),
  );
  const driver = tableDriver(school, tableId, [winner]);
  return {
    ...room,
    ...driver,
    winner,
    newcomer,
    chair,
    gameId,
    winnings: result.payments[chair],
    movesBeforeWin: earlier.length,
    win: () => driver.send(winner, { do: "declare" }),
  };
}
