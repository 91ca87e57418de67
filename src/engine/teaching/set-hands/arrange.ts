import * as z from "zod";
import {
  PASSES,
  PASSES_IN_A_CHARLESTON,
  passerTo,
  TILES_IN_A_PASS,
} from "@/engine/game/charleston/charleston-order";
import { tilesDealtTo } from "@/engine/game/deal";
import { tileSchema, type SeatMove } from "@/engine/game/move";
import { FULL_TABLE, seatName, seatsOf, STANDARD_RULES, type Seat } from "@/engine/game/rules";
import type { Deal } from "@/engine/game/state";
import type { Random } from "@/engine/random/random";
import type { Position } from "@/engine/record/position";
import { err, ok, type Result } from "@/engine/result";
import { tileName } from "@/engine/tiles/names";
import { isOrdinary, type Tile } from "@/engine/tiles/tile";
import { countOf, without } from "@/engine/tiles/tile-list";
import { copiesOf, fullSet, surplusTile } from "@/engine/tiles/tile-set";

/** A position without its card, which is kept beside it. */
export type Opening = Omit<Position, "card">;

export const SEATS = seatsOf(STANDARD_RULES);
export const MOST_FIRST_DRAWS = 12;

const someTiles = z.array(tileSchema).max(fullSet().length, "That is more tiles than a set has.");

export const arrangementSchema = z.object({
  /** By seat. What the teacher leaves out is filled from the rest of the set. */
  racks: z.array(someTiles).length(FULL_TABLE, "A set hand needs four racks."),
  firstDraws: someTiles,
  withCharleston: z.boolean(),
});

export type Arrangement = z.infer<typeof arrangementSchema>;

/** Why these tiles can't all come out of one box, or null if they can. */
function arrangementProblem({ racks, firstDraws }: Arrangement): string | null {
  for (const [seat, rack] of racks.entries()) {
    if (rack.length > tilesDealtTo(seat)) {
      return `${seatName(seat)} starts with ${tilesDealtTo(seat)} tiles, and you have placed ${rack.length}.`;
    }
  }
  if (firstDraws.length > MOST_FIRST_DRAWS) {
    return `You can choose up to ${MOST_FIRST_DRAWS} first draws, and you have placed ${firstDraws.length}.`;
  }
  const placed = [...racks.flat(), ...firstDraws];
  const short = surplusTile(placed);
  if (!short) return null;
  return `One set has ${copiesOf(short)} of the ${tileName(short)}, and this hand uses ${countOf(placed, short)}.`;
}

/** One whole set of tiles, with the arranged ones where the teacher put them. */
export function arrange(arrangement: Arrangement, random: Random): Result<Opening, string> {
  const problem = arrangementProblem(arrangement);
  if (problem) return err(problem);

  const { firstDraws, withCharleston } = arrangement;
  const rest = random.shuffle(without(fullSet(), [...arrangement.racks.flat(), ...firstDraws])!);
  const racks = arrangement.racks.map((rack, seat) => [
    ...rack,
    ...rest.splice(0, tilesDealtTo(seat) - rack.length),
  ]);
  const deal = { racks, wall: [...firstDraws, ...rest], dice: null };
  return ok(withCharleston ? { rules: STANDARD_RULES, deal, moves: [] } : pastCharleston(deal));
}

/**
 * A deal and a Charleston that end with exactly these racks. The passes are worked backward: each
 * player hands three tiles back to whoever would have passed them.
 */
export function pastCharleston(wanted: Deal): Opening {
  const passes: SeatMove[] = [];
  let { racks } = wanted;

  for (const { direction } of PASSES.slice(0, PASSES_IN_A_CHARLESTON).toReversed()) {
    const received = racks.map((rack) => rack.filter(isOrdinary).slice(0, TILES_IN_A_PASS));
    const sentBy = (seat: Seat): Tile[] =>
      received.find((_, to) => passerTo(to, direction, STANDARD_RULES) === seat)!;
    passes.unshift(...SEATS.map((seat): SeatMove => ({ seat, do: "pass", tiles: sentBy(seat) })));
    racks = racks.map((rack, seat) => [...without(rack, received[seat]!)!, ...sentBy(seat)]);
  }

  const votes = SEATS.map((seat): SeatMove => ({ seat, do: "vote", again: false }));
  const courtesies = SEATS.map((seat): SeatMove => ({ seat, do: "courtesy", tiles: [] }));
  return {
    rules: STANDARD_RULES,
    deal: { ...wanted, racks },
    moves: [...passes, ...votes, ...courtesies],
  };
}
