import type { Card } from "@/engine/card/card";
import { evidenceAgainst, judgeHand } from "@/engine/game/endings/dead-hand";
import { isWin, withTile } from "@/engine/game/endings/winning";
import { copiesOut } from "@/engine/game/face-up";
import type { Move } from "@/engine/game/move";
import { isTwoRack, type Seat } from "@/engine/game/rules";
import { noCardAway } from "@/engine/game/variants/no-card";
import { allOf, numberWord } from "@/engine/game/wording";
import { BLANK, JOKER, type Tile } from "@/engine/tiles/tile";
import { countOf, without } from "@/engine/tiles/tile-list";
import { legalMoves } from "@/engine/view/legal-moves";
import { holdingOf, type SeatView } from "@/engine/view/seat-view";
import { tilesUsed } from "../facts";
import { newestDiscard } from "../move-words";
import { alreadyOut, sentences } from "../phrases";
import { whyExchange } from "../reasons/exchanging";
import { fromAwayTo } from "../reasons/usefulness";
import { plansOf } from "./plans";

/** Why a sound move is sound, from the tiles alone. */
export function countedReason(card: Card, view: SeatView, move: Move): string {
  switch (move.do) {
    case "discard":
      return sentences(whySpare(card, view, move.tile));
    case "call":
      return sentences(whyCall(view));
    case "skip":
      return sentences(whySkip(card, view));
    case "exchange":
      return whyExchange(view, move);
    case "claim":
    case "declare":
      return sentences(winIn(card, view));
    case "swap":
      return sentences(
        "it brings you one tile nearer to a win",
        "a blank itself can’t be part of one",
      );
    case "bet":
      return sentences(
        "you can’t see anyone’s tiles, so any bet is a guess",
        "East does start a tile ahead",
      );
    case "challenge":
      return whyDead(card, view, move.target);
    case "show":
      return sentences(
        hasWon(card, view)
          ? "your hand is good, so let everyone see it"
          : "someone has thrown in her hand, so it is too late to take it back",
      );
    case "take-back":
      return sentences(
        "your tiles don’t make a whole line",
        "nobody has shown any tiles, so taking it back costs nothing",
      );
    case "throw-in":
      return sentences(
        "your tiles don’t make a whole line, and the discard can’t become an exposure",
      );
    default:
      return sentences("these are the only tiles that you may pass");
  }
}

export function winIn(card: Card, view: SeatView): string {
  const [win] = legalMoves(card, view).wins;
  const tiles = view.ask === "claim" ? "with this tile you have" : "you have";
  return `${tiles} ${win ? `all of ${win.line}` : "four pungs and a pair"}`;
}

/** What throwing a tile costs the hand, or null if it costs nothing. */
export function costOfDiscard(card: Card, view: SeatView, tile: Tile): string | null {
  if (view.rules.noCard) {
    const hand = holdingOf(view);
    const before = noCardAway(hand);
    const after = noCardAway({ ...hand, rack: without(hand.rack, [tile])! });
    return after > before
      ? `it counts toward a pung or your pair, so you would slip ${fromAwayTo(before, after)}`
      : null;
  }
  const plans = plansOf(card, view);
  if (countOf(plans.flatMap(tilesUsed), tile) < countOf(view.rack, tile)) return null;
  const users = plans.filter((plan) => tilesUsed(plan).includes(tile)).map(({ line }) => line);
  return `it has a place in ${allOf([...new Set(users)])}`;
}

function whySpare(card: Card, view: SeatView, tile: Tile): string {
  if (tile === BLANK) return "all your other tiles count, and a blank can’t be part of a win";
  const cost = costOfDiscard(card, view, tile);
  if (cost) return `${cost}, but it is among the easiest to do without`;
  const out = tile === JOKER ? "" : alreadyOut(copiesOut(view, tile));
  const held = countOf(view.rack, tile);
  if (held > 1) return `you hold ${numberWord(held)}, and can spare one without falling behind`;
  if (view.rules.noCard && tile !== JOKER) return `it matches nothing else on your rack${out}`;
  const isBuildingTwo = isTwoRack(view.rules) && plansOf(card, view).length > 1;
  return `${isBuildingTwo ? "neither of your hands uses it" : "your hand has no place for it"}${out}`;
}

function whyCall(view: SeatView): string {
  if (view.ask === "declaration") return "your hand is not a win, but this set keeps it alive";
  if (!view.rules.noCard) return "it finishes a set that you can build a hand around";
  const away = noCardAway(holdingOf(view));
  return `it finishes a pung, taking you ${fromAwayTo(away, away - 1)}`;
}

function whySkip(card: Card, view: SeatView): string {
  const tile = newestDiscard(view);
  const canCall = legalMoves(card, view).calls.length > 0;
  if (!view.rules.noCard) {
    const isWanted = plansOf(card, view).some(({ wanted }) =>
      wanted.some((each) => each.tile === tile),
    );
    if (!isWanted) return "it would bring you no nearer to a win";
    return canCall
      ? "you could use it, but waiting keeps your choices open"
      : "you could use it, but you can’t call it yet";
  }
  const held = countOf(view.rack, tile);
  if (held === 0) return "it matches nothing on your rack";
  if (held > 1)
    return canCall ? "a call would bring you no nearer to winning" : "you can’t call it now";
  return canCall
    ? "you hold only one, so a call would use up a joker that can still go anywhere"
    : "you hold only one, and a call must finish a pung of three";
}

function whyDead(card: Card, { seats, discards, rules }: SeatView, target: Seat): string {
  return judgeHand(card, evidenceAgainst(target, seats, discards, false), rules).reason;
}

function hasWon(card: Card, view: SeatView): boolean {
  const claimed = view.phase.kind === "declaration" ? view.phase.tile : null;
  return isWin(card, claimed ? withTile(holdingOf(view), claimed) : holdingOf(view), view.rules);
}
