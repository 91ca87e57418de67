import { participantsOf, seatName } from "@/engine/game/rules";
import type { SeatView } from "@/engine/view/seat-view";
import type { TablePlayer } from "@/ui/mahjong/table/game-table";

/** The players of a position that is shown without anyone's name. */
export function windPlayers(view: SeatView): TablePlayer[] {
  return participantsOf(view.rules).map((seat) => ({
    name: seatName(seat),
    isBot: false,
    away: false,
    score: 0,
  }));
}
