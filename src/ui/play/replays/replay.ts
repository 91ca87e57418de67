import { EAST, seatsOf, type Seat } from "@/engine/game/rules";
import type { Outputs } from "@/server/api/root";

export type Replay = Outputs["replays"]["get"];

/** The seat that a link asks for, or else the viewer's, or else the first where a person sat. */
export function firstSeat({ position, players, ownSeat }: Replay, asked: string | undefined): Seat {
  const seats = seatsOf(position.rules);
  return (
    seats.find((seat) => String(seat) === asked) ??
    seats.find((seat) => seat === ownSeat) ??
    seats.find((seat) => !players[seat]?.isBot) ??
    EAST
  );
}
