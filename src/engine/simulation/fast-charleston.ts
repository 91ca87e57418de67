import { kindOf } from "@/engine/analysis/counts";
import { chooseCourtesy, choosePass, chooseVote } from "@/engine/bots/club-choices";
import { removeTile, see } from "@/engine/bots/club-hand";
import {
  PASSES,
  PASSES_IN_A_CHARLESTON,
  passRule,
} from "@/engine/game/charleston/charleston-order";
import { courtesyTrades, passTrades, type Trade } from "@/engine/game/charleston/charleston-trades";
import { STANDARD_RULES } from "@/engine/game/rules";
import type { Tile } from "@/engine/tiles/tile";
import { note, receive, type FastTable } from "./fast-table";

/** Plays every pass. Returns false if East ends the game instead, by declaring the hand she was dealt. */
export function playCharleston(table: FastTable): boolean {
  for (let pass = 1; pass <= PASSES.length; pass++) {
    if (!playPass(table, pass)) return false;
    if (pass === PASSES_IN_A_CHARLESTON && !allVoteAgain(table)) break;
  }
  playCourtesy(table);
  return true;
}

function playPass(table: FastTable, pass: number): boolean {
  const { direction, blind } = passRule(pass);
  const offers: Tile[][] = [];
  for (const hand of table.hands) {
    const move = choosePass(hand, pass, blind);
    note(table, offers.length, move);
    if (move.do === "declare") return false;
    offers.push(move.tiles);
  }
  makeTrades(table, passTrades(offers, direction, STANDARD_RULES));
  return true;
}

function allVoteAgain(table: FastTable): boolean {
  const votes = table.hands.map(chooseVote);
  votes.forEach((vote, seat) => note(table, seat, vote));
  return votes.every(({ again }) => again);
}

function playCourtesy(table: FastTable): void {
  const moves = table.hands.map(chooseCourtesy);
  moves.forEach((move, seat) => note(table, seat, move));
  const offers = moves.map(({ tiles }) => tiles);
  makeTrades(table, courtesyTrades(offers, STANDARD_RULES));
}

function makeTrades({ hands }: FastTable, trades: readonly Trade[]): void {
  trades.forEach(({ given, received }, seat) => {
    const hand = hands[seat]!;
    for (const tile of given) {
      removeTile(hand, kindOf(tile));
      // A view does not say what she passed, so neither may her hand.
      see(hand, kindOf(tile), -1);
    }
    for (const tile of received) receive(hand, tile);
  });
}
