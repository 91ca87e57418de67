import type { Tile } from "@/engine/tiles/tile";
import type { Rules, Seat } from "../rules";
import { passerTo, TILES_IN_A_PASS, type Direction } from "./charleston-order";

/** The tiles that each seat puts forward, the ghost's included. */
export type Offers = readonly Tile[][];

/** What leaves one rack in a pass, and what comes to it. */
export interface Trade {
  given: Tile[];
  received: Tile[];
}

export function passTrades(offers: Offers, direction: Direction, rules: Rules): Trade[] {
  const offered = offers.reduce((total, offer) => total + offer.length, 0);
  return offers.map((offer, seat) => {
    // Three tiles or fewer would only chase each other round the table.
    const given = offered > TILES_IN_A_PASS ? offer : [];
    const incoming = packetReaching(seat, offers, direction, rules);
    return { given, received: incoming.slice(TILES_IN_A_PASS - given.length, TILES_IN_A_PASS) };
  });
}

/** Opposite seats trade as many tiles as the smaller of their offers. */
export function courtesyTrades(offers: Offers, rules: Rules): Trade[] {
  return offers.map((own, seat) => {
    const opposite = offers[passerTo(seat, "across", rules)]!;
    const count = Math.min(own.length, opposite.length);
    return { given: own.slice(0, count), received: opposite.slice(0, count) };
  });
}

/** The neighbor's own tiles, then those passed to the neighbor, until there are three or more. */
function packetReaching(seat: Seat, offers: Offers, direction: Direction, rules: Rules): Tile[] {
  let passer = passerTo(seat, direction, rules);
  let packet = offers[passer]!;
  while (packet.length < TILES_IN_A_PASS && passer !== seat) {
    passer = passerTo(passer, direction, rules);
    packet = packet.concat(offers[passer]!);
  }
  return packet;
}
