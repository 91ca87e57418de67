import { tileName } from "@/engine/tiles/names";
import { BLANK, JOKER } from "@/engine/tiles/tile";
import { passRule } from "./charleston/charleston-order";
import type { Move } from "./move";
import { refuse, type Refusal } from "./refusal";
import { hasCharleston, isTwoRack, seatName, type Rules, type Seat } from "./rules";
import type {
  CharlestonPhase,
  ClaimPhase,
  DeclarationPhase,
  DrawPhase,
  GameState,
  TurnPhase,
} from "./state";

type Kind = Move["do"];

const DIRECTION_WORDS = { right: "to your right", across: "across", left: "to your left" };

/** Explains why this is not the time for a kind of move. */
export function wrongMoment(state: GameState, seat: Seat, kind: Kind): Refusal {
  const { phase } = state;
  if (phase.kind === "over") {
    return refuse("game-over", "This game is over, so there are no more moves to make.");
  }
  if (phase.kind === "pass" || phase.kind === "vote" || phase.kind === "courtesy") {
    return duringCharleston(phase, seat, kind);
  }
  if (phase.kind === "bet") {
    return refuse("waiting-for-bet", "One moment: the bettor is choosing whom to back.");
  }
  if (phase.kind === "declaration") return duringDeclaration(phase, seat);
  switch (kind) {
    case "pass":
    case "vote":
    case "courtesy":
      return hasCharleston(state.rules)
        ? refuse("charleston-over", "The Charleston is over, so no more tiles are passed.")
        : refuse("no-charleston", "This game has no Charleston, so no tiles are passed.");
    case "show":
    case "take-back":
    case "throw-in":
      return refuse(
        "nothing-declared",
        "Nobody has said Mah Jongg, so keep your tiles as they are.",
      );
    case "call":
    case "claim":
    case "skip":
      return answerOutOfTime(state, seat, kind);
    case "resize":
      return refuse(
        "resize-too-late",
        "You can change an exposure only right after you call it. Once you discard or exchange a joker, it stays as it is.",
      );
    default:
      return isOwnTurn(phase, seat) ? outOfOrder(phase, kind, state.rules) : outOfTurn(phase, kind);
  }
}

function duringDeclaration({ seat: declarer, shown }: DeclarationPhase, seat: Seat): Refusal {
  const declarersStep = shown
    ? "That was not Mah Jongg. Make an exposure with the tile, or give up your hand."
    : "You have said Mah Jongg, so the next step is to show your hand.";
  const othersWait = `${seatName(declarer)} has said Mah Jongg. Play waits until that is settled.`;
  return refuse("declaration-open", seat === declarer ? declarersStep : othersWait);
}

function duringCharleston(phase: CharlestonPhase, seat: Seat, kind: Kind): Refusal {
  if (kind === "declare") {
    return refuse(
      "declare-in-charleston",
      "Mah Jongg must wait until the Charleston is over. The one exception is East, who may declare a dealt hand before passing.",
    );
  }
  if (phase.answers[seat]) {
    return refuse("already-answered", "Your answer is in. We are waiting for the other players.");
  }
  return refuse("charleston-order", `Not just yet. ${charlestonStep(phase)}`);
}

function charlestonStep(phase: CharlestonPhase): string {
  switch (phase.kind) {
    case "pass": {
      const { name, direction } = passRule(phase.pass);
      return `This is the ${name} of the Charleston: pass three tiles ${DIRECTION_WORDS[direction]}.`;
    }
    case "vote":
      return "First everyone says whether to play a second Charleston.";
    case "courtesy":
      return "First comes the courtesy pass: offer up to three tiles to the player across from you.";
  }
}

function answerOutOfTime(state: GameState, seat: Seat, kind: Kind): Refusal {
  const { phase } = state;
  if (phase.kind === "claim" && phase.answers[seat]) {
    return refuse(
      "already-answered",
      `You have already answered for the ${tileName(phase.tile)}, and an answer is final.`,
    );
  }
  const discard = state.discards.at(-1);
  if (!discard || kind === "skip") {
    return refuse("nothing-on-offer", "No discard is waiting for your answer right now.");
  }
  const name = tileName(discard.tile);
  if (discard.tile === JOKER) {
    return refuse("call-joker", "A thrown joker is dead. Nobody may take it, even for Mah Jongg.");
  }
  if (discard.tile === BLANK) return refuse("call-blank", "A thrown blank is out of the game.");
  if (discard.seat === seat) {
    return refuse("call-own-discard", `You threw the ${name} yourself, so you can't take it back.`);
  }
  const fate =
    discard.takenBy === undefined ? "play has moved on" : `${seatName(discard.takenBy)} has it now`;
  return refuse(
    "call-too-late",
    `It's too late for the ${name}: ${fate}. A tile can be called only just after it is thrown.`,
  );
}

function isOwnTurn(
  phase: DrawPhase | TurnPhase | ClaimPhase,
  seat: Seat,
): phase is DrawPhase | TurnPhase {
  return phase.kind !== "claim" && phase.seat === seat;
}

function outOfTurn(phase: DrawPhase | TurnPhase | ClaimPhase, kind: Kind): Refusal {
  if (kind === "exchange") {
    return refuse(
      "exchange-out-of-turn",
      "You can exchange for a joker only on your own turn, after you draw or call.",
    );
  }
  if (phase.kind === "claim") {
    return refuse(
      "discard-on-offer",
      `One moment: the ${tileName(phase.tile)} is still on offer. Play goes on once everyone has had a chance to call it.`,
    );
  }
  return refuse("not-your-turn", `It's ${seatName(phase.seat)}'s turn. Yours is coming.`);
}

function outOfOrder(phase: DrawPhase | TurnPhase, kind: Kind, rules: Rules): Refusal {
  const [before, after] = isTwoRack(rules)
    ? ["You are a tile short", "You have all your tiles"]
    : ["You have 13 tiles", "You have 14 tiles"];
  if (phase.kind === "draw") {
    return kind === "exchange"
      ? refuse("exchange-before-draw", "Draw your tile first. Then you may exchange for the joker.")
      : refuse("draw-first", `${before}, so draw one from the wall first.`);
  }
  if (phase.began === "call") {
    return refuse(
      "draw-after-call",
      `The tile you called takes the place of your draw. ${after}, so discard one now.`,
    );
  }
  const why = {
    deal: "East starts with 14 tiles",
    draw: "You have drawn your tile",
    win: "Your other hand has 14 tiles",
  }[phase.began];
  return refuse("draw-twice", `${why}, so the next step is to discard one.`);
}
