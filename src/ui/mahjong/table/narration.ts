import { passRule } from "@/engine/game/charleston/charleston-order";
import type { Happening } from "@/engine/game/events";
import { exposureNames, tileCount } from "@/engine/game/wording";
import { tileName } from "@/engine/tiles/names";
import { possessive, subject, type SeatsOnScreen } from "./seating";

/** What happened, as someone at the table would say it. */
export function narrate(event: Happening, seating: SeatsOnScreen): string {
  const who = "seat" in event ? subject(event.seat, seating) : "";
  switch (event.kind) {
    case "passed":
      return `Everyone made the ${passRule(event.pass).name} pass.`;
    case "voted":
      return event.again
        ? "Everyone agreed to a second Charleston."
        : "There will be no second Charleston.";
    case "courtesy-passed": {
      const swapped = tileCount(event.swapped[seating.near] ?? 0);
      const opposite = seating.nameTo("across");
      return `${subject(seating.near, seating)} traded ${swapped} with ${opposite}.`;
    }
    case "drew":
      return `${who} drew a tile.`;
    case "discarded":
      return `${who} discarded the ${tileName(event.tile)}.`;
    case "called":
      return `${who} called the ${tileName(event.exposure.tile)}.`;
    case "resized":
      return `${who} changed the new set to ${exposureNames([event.exposure])}.`;
    case "exchanged": {
      const joker = event.owner === event.seat ? "a" : possessive(event.owner, seating);
      return `${who} swapped the ${tileName(event.tile)} for ${joker} joker.`;
    }
    case "won":
      return `${who} declared Mah Jongg!`;
    case "wall-game":
      return "The wall ran out.";
    case "swapped":
      return `${who} traded a blank for the ${tileName(event.tile)}.`;
    case "bet-placed":
      return "The bettor has secretly backed a player.";
    case "hand-won":
      return `${who} won a first hand, ${event.line}. It is locked, and play goes on.`;
    case "challenged":
      return `${who} called ${possessive(event.target, seating)} hand dead, ${event.upheld ? "rightly" : "wrongly"}. ${event.reason}`;
    case "declared":
      return `${who} said “Mah Jongg!”`;
    case "took-back":
      return `${who} took it back.`;
    case "threw-in":
      return `${who} threw in ${event.seat === seating.you ? "your" : "her"} hand.`;
    case "false-mah-jongg":
      return `${who} showed ${event.seat === seating.you ? "your" : "her"} hand. ${event.reason}`;
    case "died":
      return `${who} ${event.seat === seating.you ? "are" : "is"} out, with a dead hand.`;
    case "abandoned":
      return "Too few hands are left to play on.";
  }
}

export function rackName(onRack: number): string {
  return `Rack ${onRack + 1}`;
}
